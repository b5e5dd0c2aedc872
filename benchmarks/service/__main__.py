import click

from . import (
    bystanders,
    crowds,
    footprints,
    hosting,
    ladders,
    memory,
    notice_memory,
    notices,
    player_day,
    progress,
    releases,
    settling,
    shares,
    sockets,
    speed,
    standings,
    strain,
)

MEASURES = {
    "floor": speed.against_the_floor,
    "socket": sockets.against_the_floor,
    "sockets": sockets.idle,
    "release": releases.against_the_last,
    "signed-in": hosting.signed_in,
    "stores": hosting.other_stores,
    "sites": hosting.many_sites,
    "durable": speed.durable,
    "latency": speed.latency,
    "long-games": speed.long_games,
    "many-games": speed.many_games,
    "shares": shares.of_a_move,
    "redis-memory": memory.in_redis,
    "player-day": player_day.in_redis,
    "footprints": footprints.charged_to_stored,
    "worker-memory": memory.in_a_worker,
    "solver": strain.busy_solver,
    "hints": crowds.hints_beside_searches,
    "office": crowds.office,
    "streams": strain.idle_streams,
    "winnable": strain.winnable_deals,
    "leaderboard": strain.leaderboards,
    "standings": standings.pages,
    "stats": progress.stats,
    "ladder": ladders.entering,
    "race": ladders.progress,
    "export": standings.export,
    "settler": settling.mass_time_out,
    "pending": settling.pending_board,
    "notices": notices.delay,
    "notice-memory": notice_memory.in_redis,
    "bystanders": bystanders.beside_each_strain,
    "rest": bystanders.commands_at_rest,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--rounds", default=25, show_default=True, type=click.IntRange(2, 100))
def main(names: tuple[str, ...], rounds: int) -> None:
    """Take the named measures, or all. It needs Linux, redis-server and a quiet machine."""
    for name in names or MEASURES:
        MEASURES[name](rounds)


main()
