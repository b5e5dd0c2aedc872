"""The shapes of the replies about series and their days."""

from klondike.infra.wire import outputs as out

from ..challenges.schemas import Challenge, Setup


class Series(Setup):
    name = out.text()
    timezone = out.text()
    opens_time = out.text("When each day begins there, as HH:MM.")
    weekdays = out.named("Weekdays")
    retired = out.flag()


class SeriesList(out.Output):
    series = out.nested(Series, many=True)


class PlanSummary(Setup):
    id = out.text("The id that its challenge will have.")
    series = out.text()
    date = out.text()
    opens_at = out.instant()
    seed = out.text(optional=True)
    deck = out.list_of("Card", "In place of `seed`, if the plan gave no seed but a deal.", optional=True)
    dealt_by = out.one_of(["server", "creator"])
    verdict = out.one_of(["winnable", "unwinnable", "unknown"], "Whether the goal is within reach.")
    par = out.integer("The moves of `solution`.", null=True)
    given = out.named("DayPlan", "The plan as it was sent.")


class PlannedDay(PlanSummary):
    solution = out.list_of("Action", "A line to the goal, which the engine has replayed.", null=True)


class CalendarDay(out.Output):
    date = out.text()
    state = out.one_of(
        ["past", "opened", "planned", "unplanned"], "`past` has no challenge: nobody asked for it, or it has expired."
    )
    voided = out.flag("Any day can be, whether it has a challenge or not.")
    title = out.text(null=True)
    usual = out.nested(Setup, "What the series now gives this weekday.")
    plan = out.nested(PlanSummary, null=True)
    challenge = out.nested(Challenge, null=True)


class Calendar(out.Output):
    today = out.text("The series' present date.")
    days = out.nested(CalendarDay, many=True)


class PlanRow(out.Output):
    line = out.integer("Of the file.")
    date = out.text()
    action = out.one_of(["add", "replace", "same", "skip"], "`skip` is a day that has opened or passed.")
    plan = out.named("DayPlan", "The body with which to plan the day.")
    changes = out.raw({"type": "array", "items": {"type": "string"}}, "In words, from the plan that it has now.")
    verdict = out.one_of(["winnable", "unwinnable", "unknown"], "`null` if the deal is yet to be chosen.", null=True)
    par = out.integer("Planning the day within 24 hours gives it the same.", null=True)


class PlanFault(out.Output):
    line = out.integer()
    message = out.text()


class PlanPreview(out.Output):
    rows = out.nested(PlanRow, "The good ones, by date.", many=True)
    faults = out.nested(PlanFault, many=True)
