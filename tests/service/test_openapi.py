import re

import pytest
import yaml
from openapi_spec_validator import validate

from klondike.app import DOCUMENTS
from tests.support.api import SPEC, validator
from tests.support.vectors import ROOT

OPERATIONS = [operation for item in SPEC["paths"].values() for operation in item.values()]


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.mark.slow
def test_the_committed_document_is_current():
    assert (ROOT / "openapi.yaml").read_bytes() == DOCUMENTS.yaml, "Run `make openapi`."


@pytest.mark.slow
def test_the_document_is_valid_and_uses_every_schema():
    validate(SPEC)
    assert set(re.findall(r"#/components/schemas/(\w+)", str(SPEC))) == set(SPEC["components"]["schemas"])


def test_every_example_fits_its_schema():
    bodies = [body for one in OPERATIONS for body in (one.get("requestBody", {}), *one["responses"].values())]
    for body in bodies:
        for media_type, content in body.get("content", {}).items():
            examples = [example["value"] for example in content.get("examples", {}).values()]
            if media_type == "application/json":
                examples.append(content["example"])
            for example in examples:
                validator(content["schema"]["$ref"]).validate(example)


def test_every_api_route_is_described(api):
    served = {rule.endpoint for rule in api.target.url_map.iter_rules() if rule.rule.startswith("/v1/")}
    assert served <= {operation["operationId"] for operation in OPERATIONS}


@pytest.mark.slow
def test_the_service_serves_the_document_and_a_page_that_needs_no_cdn(api):
    assert api.get("/openapi.json").json == yaml.load(api.get("/openapi.yaml").text, yaml.CSafeLoader) == SPEC
    assets = re.findall(r'(?:src|href)="(.+?)"', api.get("/docs").text)
    assert len(assets) == 3
    assert {api.target.test_client().get(f"/{asset}").status_code for asset in assets} == {200}
