// This folder and its siblings stand in for pub's packages, so that the client compiles with no network. They have only
// the names that it uses.

class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => throw UnimplementedError();
}
