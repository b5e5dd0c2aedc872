import 'dart:async';
import 'dart:typed_data';

typedef Headers = Map<String, String>;

abstract class Client {
  factory Client() => throw UnimplementedError();
  Future<StreamedResponse> send(BaseRequest request);
}

abstract class BaseRequest {
  final Headers headers = {};
  int? contentLength;
}

class AbortableRequest extends BaseRequest {
  AbortableRequest(String method, Uri url, {Future<void>? abortTrigger});
  String body = '';
  Map<String, String> bodyFields = {};
  List<int> bodyBytes = [];
}

class AbortableStreamedRequest extends BaseRequest {
  AbortableStreamedRequest(String method, Uri url, {Future<void>? abortTrigger});
  EventSink<List<int>> get sink => throw UnimplementedError();
}

class MultipartRequest extends BaseRequest {
  MultipartRequest(String method, Uri url);
  final Map<String, String> fields = {};
  final List<MultipartFile> files = [];
}

class AbortableMultipartRequest extends MultipartRequest {
  AbortableMultipartRequest(super.method, super.url, {Future<void>? abortTrigger});
}

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

abstract class StreamedResponse {}

abstract class Response {
  static Future<Response> fromStream(StreamedResponse response) => throw UnimplementedError();
  int get statusCode;
  String get body;
  Uint8List get bodyBytes;
  Headers get headers;
}

abstract class ClientException implements Exception {}
