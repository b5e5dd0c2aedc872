// Reads lines of a schema's name and a reply, and writes each reply again from its model. Then it writes some requests.

import 'dart:convert';
import 'dart:io';

import 'package:klondike/api.dart';

final decoders = <String, Object? Function(dynamic)>{
  // DECODERS
};

void main() async {
  stdout.encoding = utf8;
  await for (final line in stdin.transform(utf8.decoder).transform(const LineSplitter())) {
    final space = line.indexOf(' ');
    try {
      stdout.writeln(jsonEncode(decoders[line.substring(0, space)]!(jsonDecode(line.substring(space)))));
    } catch (fault) {
      stdout.writeln(jsonEncode('$fault'));
    }
  }
  final requests = [
    NewGame(),
    RuleOverrides(draw: Optional.present(3)),
    Action(type: 'draw'),
    SiteSettings(title: Optional.present('The Paper')),
  ];
  requests.map(jsonEncode).forEach(stdout.writeln);
}
