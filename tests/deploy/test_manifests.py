"""The Compose file and the Kubernetes manifests: valid, and in step with the service and with each other."""

import re
import shutil
import subprocess

import pytest
import yaml

from klondike.infra.core.settings import VARIABLES, Settings
from klondike.server.gunicorn_app import GRACE_SECONDS
from tests.deploy.proxy import DEPLOY, INSTANCE_ADDRESSES
from tests.support.servers import need

KUSTOMIZATION = yaml.safe_load((DEPLOY / "kustomization.yaml").read_text())
RESOURCES = [one for name in KUSTOMIZATION["resources"] for one in yaml.safe_load_all((DEPLOY / name).read_text())]
EXAMPLE = re.findall(r"^\w+", (DEPLOY / "env.example").read_text(), re.MULTILINE)


def resource(kind, name="klondike"):
    return next(one["spec"] for one in RESOURCES if (one["kind"], one["metadata"]["name"]) == (kind, name))


def settings_of(environment):
    assert {name for name in environment if name.startswith("KLONDIKE_")} <= set(VARIABLES)
    return Settings.from_environment({name: value or "" for name, value in environment.items()})


def compose_config(tmp_path, password, more=""):
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=shutil.ignore_patterns(".env", "certs"))
    example = (folder / "env.example").read_text()
    (folder / ".env").write_text(example.replace("REDIS_PASSWORD=", f"REDIS_PASSWORD={password}") + more)
    command = [need("docker-compose"), "-f", "compose.yaml", "config"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def test_compose_is_valid_and_agrees_with_nginx_and_the_settings(tmp_path):
    checked = compose_config(tmp_path, "0123abcd")
    assert checked.returncode == 0, checked.stderr
    services = yaml.safe_load(checked.stdout)["services"]
    addresses = {name: services[name]["networks"]["default"]["ipv4_address"] for name in services.keys() - {"redis"}}
    for name, upstream in zip(("klondike-1", "klondike-2"), INSTANCE_ADDRESSES, strict=True):
        settings = settings_of(services[name]["environment"])
        assert f"{addresses[name]}:8000" == upstream
        assert list(map(str, settings.trusted_proxies)) == [f"{addresses['proxy']}/32"]
        assert settings.redis_url == "redis://:0123abcd@redis:6379"
        assert int(services[name]["stop_grace_period"].removesuffix("s")) > settings.drain_seconds + GRACE_SECONDS
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


OWN = {
    "KLONDIKE_REDIS_URL": "redis://elsewhere",
    "KLONDIKE_TRUSTED_PROXIES": "192.0.2.1",
    "KLONDIKE_DRAIN_SECONDS": "3",
}


def assert_all_are_the_operators(settings):
    assert (settings.redis_url, settings.drain_seconds) == ("redis://elsewhere", 3)
    assert list(map(str, settings.trusted_proxies)) == ["192.0.2.1/32"]


def test_the_env_file_wins_under_compose(tmp_path):
    checked = compose_config(tmp_path, "0123abcd", "".join(f"{name}={value}\n" for name, value in OWN.items()))
    environment = yaml.safe_load(checked.stdout)["services"]["klondike-2"]["environment"]
    assert_all_are_the_operators(settings_of(environment))
    assert environment.keys() & VARIABLES.keys() <= {*OWN, "KLONDIKE_DEFAULT_REDIS_URL", *EXAMPLE}


def test_compose_refuses_to_run_redis_without_a_password(tmp_path):
    checked = compose_config(tmp_path, "")
    assert checked.returncode != 0
    assert "Set it in deploy/.env" in checked.stderr


def test_every_kubernetes_resource_fits_its_schema():
    validator = pytest.importorskip("kubernetes_validate", reason="kubernetes-validate is not installed")
    assert sorted(KUSTOMIZATION["resources"]) == sorted(
        f"kubernetes/{path.name}" for path in (DEPLOY / "kubernetes").iterdir()
    )
    for one in RESOURCES:
        validator.validate(one, "1.34", strict=True)


def pod_settings(env_file):
    """As Kubernetes builds a container's environment: each source in turn, and then `env`."""
    container = resource("Deployment")["template"]["spec"]["containers"][0]
    sources = {"klondike": env_file}
    for generated in KUSTOMIZATION["configMapGenerator"]:
        sources[generated["name"]] = dict(literal.split("=") for literal in generated.get("literals", []))
    environment = {}
    for source in container["envFrom"]:
        environment |= sources[(source.get("configMapRef") or source["secretRef"])["name"]]
    return settings_of(environment | {variable["name"]: variable["value"] for variable in container["env"]})


def test_a_pod_has_valid_settings_and_time_to_drain():
    settings, pod = pod_settings({}), resource("Deployment")["template"]["spec"]
    assert 0 < settings.drain_seconds < pod["terminationGracePeriodSeconds"] - GRACE_SECONDS
    assert (settings.redis_url.endswith("@redis:6379"), settings.keep_alive_seconds > 600) == (True, True)


def test_the_env_file_wins_in_a_pod():
    assert_all_are_the_operators(pod_settings(OWN))


def test_selectors_find_their_pods():
    service, redis = (
        one["template"]["metadata"]["labels"] for one in (resource("Deployment"), resource("StatefulSet", "redis"))
    )
    policy = resource("NetworkPolicy", "redis")
    assert resource("Service")["selector"] == resource("PodDisruptionBudget")["selector"]["matchLabels"] == service
    assert resource("Service", "redis")["selector"] == policy["podSelector"]["matchLabels"] == redis
    assert policy["ingress"][0]["from"] == [{"podSelector": {"matchLabels": service}}]
