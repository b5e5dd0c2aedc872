"""A small site that signs its users in, embeds the board, awards points once for each verified win, and sells hints.

docs/webhooks.md says how to run it.
"""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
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

POINTS_FOR_A_WIN, POINTS_FOR_A_HINT = 10, 2
PRIZE_GAME = {"variant": "turn-one", "winnable": True, "hint_limit": 0, "peek": False, "time_limit_seconds": 1800}
NOT_ANSWERING = "The card table is not answering. Try again in a moment."
BALANCE = """(
    (SELECT COALESCE(SUM(points), 0) FROM awards WHERE user_id = ?1)
    - (SELECT COALESCE(SUM(points), 0) FROM purchases WHERE user_id = ?1)
)"""


def sql(statement: str, *values: Any) -> Any:
    """Run one statement, and return its first row."""
    with closing(sqlite3.connect(DATABASE)) as database, database:
        return database.execute(statement, values).fetchone()


sql("CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT)")
sql("CREATE TABLE IF NOT EXISTS users (id TEXT PRIMARY KEY, name TEXT UNIQUE, password_hash TEXT)")
sql("CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, user_id TEXT, token TEXT)")
# A notice may come twice. The primary key is what makes a game pay once.
sql("CREATE TABLE IF NOT EXISTS awards (game_id TEXT PRIMARY KEY, user_id TEXT, points INTEGER)")
sql("CREATE TABLE IF NOT EXISTS purchases (id TEXT PRIMARY KEY, user_id TEXT, game_id TEXT, points INT, granted INT)")
sql("INSERT OR IGNORE INTO settings VALUES ('secret', ?)", secrets.token_hex())

app = Flask(__name__)
app.secret_key = os.environ.get("SITE_SECRET") or sql("SELECT value FROM settings WHERE name = 'secret'")[0]
app.config["SESSION_COOKIE_SAMESITE"] = "Lax"


def klondike(method: str, path: str, body: Any = None, key: str | None = None) -> tuple[int, Any]:
    """The status and the JSON. Raises `ConnectionError` where the request may or may not have had its effect."""
    headers = {"Authorization": f"Bearer {ADMIN_KEY}", **({"Idempotency-Key": key} if key else {})}
    try:
        reply = urllib3.request(method, f"{KLONDIKE_URL}/v1/{path}", json=body, headers=headers, timeout=60)
    except urllib3.exceptions.HTTPError as fault:
        raise ConnectionError from fault
    if reply.status >= 500:
        raise ConnectionError
    return reply.status, reply.json()


def latest_game() -> dict[str, str] | None:
    row = sql("SELECT id, token FROM games WHERE user_id = ? ORDER BY rowid DESC", session.get("user_id"))
    return row and {"id": row[0], "token": row[1]}


@app.get("/")
def home() -> ResponseReturnValue:
    prices = {"prize": POINTS_FOR_A_WIN, "price": POINTS_FOR_A_HINT}
    return render_template("home.html", klondike_url=KLONDIKE_URL, game=latest_game(), **prices, **points())


@app.get("/points")
def points() -> dict[str, int]:
    """`pending` is what wins will bring once their notices have come."""
    user_id, pending = session.get("user_id"), 0
    awaited = "SELECT group_concat(id) FROM games WHERE user_id = ? AND id NOT IN (SELECT game_id FROM awards)"
    with suppress(ConnectionError):
        deliver_hints(user_id)
        for game_id in filter(None, (sql(awaited, user_id)[0] or "").split(",")):
            pending += POINTS_FOR_A_WIN * (klondike("GET", f"games/{game_id}")[1]["status"] == "won")
    return {"points": sql(f"SELECT {BALANCE}", user_id)[0], "pending": pending}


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


@app.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    """The board keeps its games' tokens in the browser, where the next user of this device would find them."""
    session.clear()
    return redirect("/", 303), {"Clear-Site-Data": '"storage"'}


@app.post("/deal")
def deal() -> ResponseReturnValue:
    """The site deals, so the player chooses neither the cards nor the terms."""
    try:
        if "user_id" in session and (refusal := deal_unless_playing(session["user_id"], session["name"])):
            flash(refusal)
    except ConnectionError:
        flash(NOT_ANSWERING)
    return redirect("/", 303)


def deal_unless_playing(user_id: str, name: str) -> str | None:
    last = latest_game()
    if last and klondike("GET", f"games/{last['id']}")[1]["status"] in ("playing", "stuck"):
        return "Finish this game first, or give it up."
    order = {**PRIZE_GAME, "player": {"subject": user_id, "name": name}, "metadata": {"prize": "points"}}
    # With this key, a double click or a lost answer leads to the same game.
    status, game = klondike("POST", "games", order, key=f"{user_id} after {last and last['id']}")
    if status != 201:
        return str(game["detail"])
    sql("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", game["id"], user_id, game["token"])
    return None


@app.post("/hints")
def buy_hint() -> ResponseReturnValue:
    """The points are taken first, in one statement, so that two requests cannot spend the same ones."""
    user_id, game, purchase_id = session.get("user_id"), latest_game(), secrets.token_hex(8)
    buying = f"INSERT INTO purchases SELECT ?2, ?1, ?3, ?4, FALSE WHERE {BALANCE} >= ?4 RETURNING id"
    if not (game and sql(buying, user_id, purchase_id, game["id"], POINTS_FOR_A_HINT)):
        return {"message": f"A hint costs {POINTS_FOR_A_HINT} points. Win a game to earn some."}, 409
    try:
        deliver_hints(user_id)
    except ConnectionError:
        return {"message": "The card table is not answering. Your hint will follow."}, 202
    if not sql("SELECT id FROM purchases WHERE id = ?", purchase_id):
        return {"message": "This game takes no more hints, so you keep your points."}, 409
    return {"message": "You have another hint."}


def deliver_hints(user_id: str | None) -> None:
    """A purchase's id is its grant's key, so it is sent until it is answered. One that is refused is refunded."""
    while owed := sql("SELECT id, game_id FROM purchases WHERE user_id = ? AND NOT granted", user_id):
        purchase_id, game_id = owed
        if klondike("POST", f"games/{game_id}/grants", {"hints": 1}, key=purchase_id)[0] == 200:
            sql("UPDATE purchases SET granted = TRUE WHERE id = ?", purchase_id)
        else:
            sql("DELETE FROM purchases WHERE id = ?", purchase_id)


@app.post("/klondike")
def receive_notice() -> ResponseReturnValue:
    try:
        notice = WEBHOOK.verify(request.get_data(), dict(request.headers))
    except WebhookVerificationError:
        return "The signature is wrong.", 400
    if notice["type"] == "game.ended" and is_prize_game(game := notice["data"]["game"]):
        earned = POINTS_FOR_A_WIN if game["status"] == "won" and not game["suspect"] else 0
        sql("INSERT OR IGNORE INTO awards VALUES (?, ?, ?)", game["id"], game["player"]["subject"], earned)
    return "", 204


def is_prize_game(game: dict[str, Any]) -> bool:
    # A player can deal a game with any metadata, but only this site can create one as the organiser.
    return bool(game["created_by"] == "organiser" and game["metadata"].get("prize") == "points" and game["player"])
