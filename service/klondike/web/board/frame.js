/** What surrounds the table: figures, tools, notices and the voice for screen readers. */

import { assign, fill, html } from "./dom.js";
import { icon } from "./glyphs.js";
import { Table } from "./table.js";

/** @import { Words } from "../languages/words.js" */
/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./glyphs.js" */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {IconName} icon
 * @property {() => void} use
 * @property {string} [key] a letter that uses it too
 * @property {number | null} [left] how many more times it can be used, if there is a limit
 * @property {boolean} [disabled]
 * @property {boolean} [urged]
 * @property {boolean} [spare] the menu has it too, so a small board leaves it out
 *
 * @typedef {[label: string, value: string, urged?: boolean]} Figure
 * @typedef {[label: string, use: () => void, style?: "plain"] | false} Button
 *
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} [text]
 * @property {Child[]} [body]
 * @property {Button[]} [buttons] the first is the main one
 * @property {"banner" | "triumph" | "curtain"} [style] a banner leaves the cards in play, and a curtain hides them
 * @property {() => void} [dismiss] what Escape and the cross do
 */

const TOAST_MS = 4500;

/** @param {Figure} figure */
export const figureOf = ([label, value, urged]) =>
  html("div", { class: urged && "urged" }, html("dt", {}, label), html("dd", {}, value));

/** Figures for a notice. @param {(Figure | false)[]} figures */
export const tally = (figures) =>
  html("dl", { class: "figures" }, ...figures.map((figure) => figure && figureOf(figure)));

/** Its element fires `translated` when the language has changed, and `noticed` when one notice gives way to another. */
export class Frame {
  #words;
  #caption = html("div", { class: "caption", part: "caption", hidden: true });
  #figures = html("dl", { class: "figures", part: "figures" });
  #toolbar = html("div", { class: "tools", part: "tools" });
  #notice = html("div", { class: "notice" });
  #toast = html("div", { class: "toast", "aria-hidden": "true" });
  #offline = html("div", { class: "offline", hidden: true });
  #voice = html("div", { class: "voice", role: "status", "aria-atomic": "false" });
  /** For a control that needs the board's whole width. */
  shelf = html("div", { class: "shelf" });
  element = html("div", { class: "board", part: "board", role: "group", tabindex: -1 });
  /** @type {Tool[]} */
  #tools = [];
  /** @type {Notice | null} */
  #showing = null;
  /** @type {(() => Notice | null) | null} */
  #compose = null;
  #toastTimer = 0;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.table = new Table(words);
    const stage = html("div", { class: "stage" }, this.table.element, this.#notice);
    const parts = [
      this.#figures,
      this.#caption,
      this.table.talon,
      stage,
      this.shelf,
      this.#toolbar,
      this.#offline,
      this.#toast,
    ];
    this.element.append(html("div", { class: "layout" }, ...parts), this.#voice);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.#showing?.dismiss?.();
      if (this.covered || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      const tool = this.#tools.find(({ key }) => key === event.key.toLowerCase());
      if (tool && !tool.disabled) tool.use();
    });
  }

  /** A notice lies over the cards. */
  get covered() {
    return this.#showing !== null && this.#showing.style !== "banner";
  }

  clear() {
    this.#keepingFocus(() => {
      this.notify(null);
      this.showFigures([]);
      this.showTools([]);
      this.showCaption();
      this.showConnection("");
      this.table.reset(null);
      this.shelf.replaceChildren();
      this.hideToast();
    });
  }

  translate() {
    const { t, lang, dir } = this.#words;
    assign(this.element, { "aria-label": t("board"), lang, dir });
    this.table.corner.dir = dir;
    this.hideToast();
    this.renotify();
    this.element.dispatchEvent(new Event("translated"));
  }

  focus() {
    (this.#notice.querySelector("div") ?? this.element).focus({ preventScroll: true });
    this.focusCards();
  }

  /** Moves the focus to the cards if it is idle within the board. It never takes it from the host page. */
  focusCards() {
    if (this.element.matches(":focus") && !this.covered) this.table.targets.focus();
  }

  /** @param {(Figure | false)[]} figures */
  showFigures(figures) {
    const shown = figures.filter((figure) => figure !== false);
    if (shown.map(([label, value]) => label + value).join("") === this.#figures.textContent) return;
    fill(this.#figures, ...shown.map(figureOf));
  }

  /** A line over the table, such as the goal. @param {Child[]} parts */
  showCaption(...parts) {
    const text = parts.map((part) => (part instanceof Node ? part.textContent : part || "")).join("");
    this.#caption.hidden = !text;
    if (text !== this.#caption.textContent) this.#keepingFocus(() => fill(this.#caption, ...parts));
  }

  /** Buttons are reused, so that a press or the focus survives. @param {(Tool | false)[]} tools */
  showTools(tools) {
    const old = new Map(this.#tools.map(({ label }, n) => [label, this.#toolbar.children[n]]));
    this.#tools = tools.filter((tool) => tool !== false);
    this.#keepingFocus(() => {
      for (const [label, button] of old) if (!this.#tools.some((tool) => tool.label === label)) button.remove();
    });
    this.#tools.forEach((tool, n) => {
      const button = old.get(tool.label) ?? this.#toolButton(tool);
      assign(button, { "aria-disabled": tool.disabled && "true", class: tool.urged ? "urged" : tool.spare && "spare" });
      const text = typeof tool.left === "number" ? `${tool.label} (${this.#words.number(tool.left)})` : tool.label;
      if (button.lastChild && button.lastChild.textContent !== text) button.lastChild.textContent = text;
      if (this.#toolbar.children[n] !== button) this.#toolbar.insertBefore(button, this.#toolbar.children[n] ?? null);
    });
  }

  /** @param {string} trouble nothing while all is well */
  showConnection(trouble, detail = "") {
    if (trouble && this.#offline.hidden) this.say(this.#words.t("connection.lost"));
    this.#offline.hidden = !trouble;
    this.#offline.textContent = `${trouble} ${detail}`;
  }

  /**
   * Shows a notice in place of any other. It is composed again in a new language.
   * @param {(() => Notice | null) | null} compose
   */
  notify(compose) {
    const [before, notice] = [this.#showing, compose?.() ?? null];
    this.#compose = compose;
    if (!notice && !before) return;
    this.element.dispatchEvent(new Event("noticed"));
    this.hideToast();
    this.#notice.className = `notice arriving ${notice?.style ?? ""}`;
    this.#draw(notice);
    if (notice) this.say(`${notice.title} ${notice.text ?? ""}`);
  }

  /** Brings the notice on show up to date, quietly. */
  renotify() {
    if (!this.#showing) return;
    this.#notice.classList.remove("arriving");
    this.#draw(this.#compose?.() ?? null);
  }

  /** @param {Notice | null} notice */
  #draw(notice) {
    const hadFocus = this.element.matches(":focus-within");
    this.#showing = notice;
    this.#keepingFocus(() => fill(this.#notice, notice && this.#dialog(notice)));
    this.table.targets.element.inert = this.covered;
    if (!notice) return this.focusCards();
    // The dialog, not its button, so that a key meant for a card cannot answer it.
    if (hadFocus) this.focus();
  }

  /** A passing message, seen and heard. @param {string} message */
  toast(message) {
    this.#toast.textContent = message;
    this.#toast.classList.add("shown");
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.hideToast(), TOAST_MS);
    this.say(message);
  }

  hideToast() {
    this.#toast.classList.remove("shown");
  }

  /** Each message is a new node, so that a repeated one is read again. @param {string} message */
  say(message) {
    if (!message.trim()) return;
    this.#voice.append(html("p", {}, message));
    if (this.#voice.children.length > 3) this.#voice.firstElementChild?.remove();
  }

  /** @param {Tool} tool */
  #toolButton({ label, icon: name, key }) {
    const click = () => {
      const tool = this.#tools.find((one) => one.label === label);
      if (!tool?.disabled) tool?.use();
    };
    return html("button", { type: "button", click, "aria-keyshortcuts": key }, icon(name), html("span", {}, label));
  }

  /** @param {Notice} notice */
  #dialog({ title, text, body = [], buttons = [], dismiss }) {
    const row = buttons
      .filter((button) => button !== false)
      .map(([label, click, style]) => html("button", { type: "button", class: style, click }, label));
    // Enter is handled here because a sandboxed iframe submits no form.
    const keydown = (/** @type {Event} */ event) => {
      if (!(event instanceof KeyboardEvent && event.key === "Enter" && event.target instanceof HTMLInputElement))
        return;
      if (event.target.readOnly || event.target.type !== "text" || event.isComposing) return;
      event.preventDefault();
      row.at(0)?.click();
    };
    return html(
      "div",
      { role: "dialog", "aria-label": title, part: "notice", tabindex: -1, keydown },
      html("div", {}, html("strong", {}, title), text && html("p", {}, text)),
      ...body,
      row.length > 0 && html("div", { class: "buttons" }, ...row),
      dismiss &&
        html(
          "button",
          { type: "button", class: "dismiss", "aria-label": this.#words.t("dismiss"), click: dismiss },
          icon("spent"),
        ),
    );
  }

  /** @param {() => void} change may remove the focused node */
  #keepingFocus(change) {
    const hadFocus = this.element.matches(":focus-within");
    change();
    if (hadFocus && !this.element.matches(":focus-within")) this.element.focus({ preventScroll: true });
  }
}
