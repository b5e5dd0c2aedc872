class DateFormat {
  DateFormat(String pattern);
  String format(DateTime date) => date.toIso8601String().substring(0, 10);
}
