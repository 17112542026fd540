import pytest

from tests.support.asking import add_debate, server  # noqa: F401


@pytest.fixture
def project(workspace):
    add_debate(workspace)
    return workspace.project.path


@pytest.fixture
def run(cli, project, server):  # noqa: F811
    """`tribuna run`, one request a turn unless another strategy is given."""

    def run_(*more, model="ollama:tiny", name="r", strategy="basic"):
        return cli("run", project, "--model", model, "--name", name, "--strategy", strategy, *more)

    return run_


@pytest.fixture(params=["ollama", "compatible"])
def run_either(request, run, server):  # noqa: F811
    address = ["--base-url", server.v1] if request.param == "compatible" else []
    return lambda *more, **own: run(*address, *more, model=f"{request.param}:tiny", **own)


@pytest.fixture
def statuses(workspace):
    """Of each turn's claim."""

    def read(name="r"):
        found = workspace.predictions(workspace.find_run(name), workspace.debates()[0].id)
        return {turn: answers["claim"].status.value for turn, answers in found.items()}

    return read
