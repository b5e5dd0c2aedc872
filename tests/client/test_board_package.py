"""The board from npm, in a React app that is rendered on a server and built by Vite."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support.vectors import ROOT
from tests.web.board import node_package

from .node import run_node

FILES = {
    "app.tsx": """
import "klondike-client/board";
import type { KlondikeGameElement } from "klondike-client/board";
import { useEffect, useRef, useState } from "react";

export function App({ service }: { service: string }) {
  const [seen, setSeen] = useState("");
  const board = useRef<KlondikeGameElement>(null);
  useEffect(() => {
    board.current?.addEventListener("klondike-move", ({ detail }) => setSeen(`${detail.game?.moves} move`));
  }, []);
  return (
    <>
      <klondike-game service={service} seed="hello" winnable={false} ref={board} />
      <output>{seen}</output>
    </>
  );
}
// @ts-expect-error
export const wrong = () => <klondike-game difficulty="brutal" />;
""",
    "browser.jsx": """
import { hydrateRoot } from "react-dom/client";
import { App } from "./app";
hydrateRoot(document.querySelector("main"), <App service={import.meta.env.VITE_SERVICE} />);
""",
    "server.jsx": """
import { renderToString } from "react-dom/server";
import { App } from "./app";
console.log(renderToString(<App service={import.meta.env.VITE_SERVICE} />));
""",
    "build.js": """
import { build } from "vite";
const common = { logLevel: "warn", oxc: { jsx: { runtime: "automatic" } } };
await build({ ...common, build: { rollupOptions: { input: "browser.jsx", output: { entryFileNames: "app.js" } } } });
await build({ ...common, build: { ssr: "server.jsx", outDir: "server" } });
""",
}


@pytest.fixture(scope="module")
def react_app(tmp_path_factory, app):
    folder = shutil.copytree(app, tmp_path_factory.mktemp("react"), dirs_exist_ok=True)
    (folder / "node_modules/@types").mkdir()
    for name in ("react", "react-dom", "vite", "@types/react"):
        (folder / "node_modules" / name).symlink_to(node_package(name))
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder


def test_its_jsx_is_typed(react_app):
    options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "preserve", "--jsx", "react-jsx"]
    tsc = ROOT / "node_modules/typescript/bin/tsc"
    assert run_node(tsc, *options, "--target", "es2022", "app.tsx", folder=react_app) == ""


def test_it_is_rendered_on_a_server_and_played_in_a_browser(react_app, running, browser, request):
    service = running["SERVICE"]
    assert run_node("build.js", folder=react_app, VITE_SERVICE=service) == ""
    markup = run_node("server/server.js", folder=react_app).strip()
    assert markup.startswith(f'<klondike-game service="{service}" seed="hello">')

    (react_app / "dist/index.html").write_text(f'<main>{markup}</main><script type="module" src="app.js"></script>')
    files = partial(SimpleHTTPRequestHandler, directory=react_app / "dist")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site, browser.new_context() as context:
        threading.Thread(target=site.serve_forever, args=(0.05,), daemon=True).start()
        request.addfinalizer(site.shutdown)
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        page.get_by_role("button", name="Stock").click()
        expect(page.locator("output")).to_have_text("1 move")

        page.evaluate("""document.body.insertAdjacentHTML("beforeend", '<klondike-game service="/other">')""")
        expect(page.get_by_role("dialog")).to_contain_text("share one service")
        assert faults == []
