"""A small site that signs its users in, embeds the board, and awards points once for each verified win.

docs/webhooks.md says how to run it.
"""

import os
import secrets
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

import urllib3
from flask import Flask, flash, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from standardwebhooks import Webhook, WebhookVerificationError
from werkzeug.security import check_password_hash, generate_password_hash

KLONDIKE_URL = os.environ.get("KLONDIKE_URL", "http://127.0.0.1:8000").rstrip("/")
ADMIN_KEY = os.environ["KLONDIKE_ADMIN_KEY"]
WEBHOOK = Webhook(os.environ["WEBHOOK_SECRET"])
DATABASE = Path(os.environ.get("SITE_DATABASE", "site.sqlite"))

POINTS_FOR_A_WIN = 10
PRIZE_GAME = {"variant": "turn-one", "winnable": True, "hints": False, "time_limit_seconds": 1800}

app = Flask(__name__)
app.secret_key = os.environ.get("SITE_SECRET") or secrets.token_hex()
app.config["SESSION_COOKIE_SAMESITE"] = "Lax"


def sql(statement: str, *values: Any) -> Any:
    """Run one statement, and return its first row."""
    with closing(sqlite3.connect(DATABASE)) as database, database:
        return database.execute(statement, values).fetchone()


sql("CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, name TEXT UNIQUE, password_hash TEXT)")
# A notice may come twice. The primary key is what makes a game pay once.
sql("CREATE TABLE IF NOT EXISTS awards (game_id TEXT PRIMARY KEY, user_id TEXT, points INTEGER)")


@app.get("/")
def home() -> ResponseReturnValue:
    return render_template("home.html", klondike_url=KLONDIKE_URL, prize=POINTS_FOR_A_WIN, **points())


@app.get("/points")
def points() -> dict[str, int]:
    return {"points": sql("SELECT COALESCE(SUM(points), 0) FROM awards WHERE user_id = ?", session.get("user_id"))[0]}


@app.post("/sign-in")
def sign_in() -> ResponseReturnValue:
    """A name that is new makes an account."""
    name, password = request.form["name"].strip(), request.form["password"]
    sql("INSERT OR IGNORE INTO users VALUES (?, ?, ?)", secrets.token_hex(8), name, generate_password_hash(password))
    user_id, password_hash = sql("SELECT id, password_hash FROM users WHERE name = ?", name)
    session.clear()
    if check_password_hash(password_hash, password):
        session.update(user_id=user_id, name=name)
    else:
        flash("That name has another password.")
    return redirect("/", 303)


@app.post("/deal")
def deal() -> ResponseReturnValue:
    """The site deals, so the player chooses neither the cards nor the terms."""
    if "user_id" not in session:
        return redirect("/", 303)
    player = {"subject": session["user_id"], "name": session["name"]}
    order = {**PRIZE_GAME, "player": player, "metadata": {"prize": "points"}}
    headers = {"Authorization": f"Bearer {ADMIN_KEY}"}
    try:
        reply = urllib3.request("POST", f"{KLONDIKE_URL}/v1/games", json=order, headers=headers, timeout=60)
    except urllib3.exceptions.HTTPError:
        flash("The card table is not answering. Try again in a moment.")
        return redirect("/", 303)
    game = reply.json()
    if reply.status == 201:
        session["game"] = {"id": game["id"], "token": game["token"]}
    else:
        flash(game["detail"])
    return redirect("/", 303)


@app.post("/klondike")
def receive_notice() -> ResponseReturnValue:
    try:
        notice = WEBHOOK.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "The signature is wrong.", 400
    if notice["type"] == "game.ended" and earns_points(game := notice["data"]["game"]):
        sql("INSERT OR IGNORE INTO awards VALUES (?, ?, ?)", game["id"], game["player"]["subject"], POINTS_FOR_A_WIN)
    return "", 204


def earns_points(game: dict[str, Any]) -> bool:
    # A player can deal a game with any metadata, but only this site can create one as the organiser.
    is_our_prize_game = game["created_by"] == "organiser" and game["metadata"].get("prize") == "points"
    return bool(is_our_prize_game and game["player"] and game["status"] == "won" and not game["suspect"])
