"""tribuna dialogue"""

import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from app.cli import options
from app.dialogue import exports
from app.dialogue.framing import run_to_play, save_framing, structure_to_play
from app.dialogue.storing import dialogue_of, start_play, store_dialogue
from app.shell import log
from app.workspace import Workspace
from argumentation.debate import ATTACK, SUPPORT, Debate
from argumentation.dialogue.record import PlaySettings
from argumentation.dialogue.tree import Framing, NoTreeError, Tree, build_tree
from argumentation.relations import components
from base.errors import TribunaError


def command(
    project: options.ProjectPath,
    debate: Annotated[str, typer.Argument(metavar="DEBATE", help="The debate or document.")],
    moves: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after N moves.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Decides between equal moves.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the moves as JSON.")] = False,
    chain: Annotated[
        int, typer.Option(metavar="N", min=1, help="State up to N components in a turn.")
    ] = 1,
    counter_claim: Annotated[
        bool, typer.Option(help="Allow a counterargument to the opening claim.")
    ] = True,
    claim: Annotated[str, typer.Option(metavar="TEXT", help="State the major claim.")] = "",
    pro: Annotated[
        list[str] | None,
        typer.Option("--for", metavar="SPAN", help="The gold table's `span` of a claim for it."),
    ] = None,
    con: Annotated[
        list[str] | None, typer.Option("--against", metavar="SPAN", help="And of one against it.")
    ] = None,
    save: Annotated[
        bool, typer.Option("--save", help="Store the dialogue and its major claim.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=".txt, .csv or .json")
    ] = None,
    tree_file: Annotated[
        Path | None,
        typer.Option("--tree", metavar="FILE", help="Write the tree: .owl, .ttl or .json (AIF)."),
    ] = None,
    run_name: Annotated[
        str | None,
        typer.Option(
            "--run", metavar="RUN", help="Play the links that this run gave, not the gold."
        ),
    ] = None,
) -> None:
    """Play a document's argument structure as a dialogue between two agents."""
    with Workspace.open(project) as workspace:
        gold = workspace.debate(workspace.find_debates([debate])[0].id)
        run = None if run_name is None else run_to_play(workspace, gold, run_name)
        if run and run.name != run_name:
            log.tell(f"The major claim, sides and wordings are those of “{run.name}”.")
        structure = structure_to_play(workspace, gold, run)
        found = structure.debate
        stances = dict.fromkeys(pro or [], SUPPORT) | dict.fromkeys(con or [], ATTACK)
        framing = _framing(found, structure.framing, claim.strip(), stances)
        tree = _tree(found, framing)
        play = start_play(
            found,
            tree,
            PlaySettings(seed, moves or 0, chain, counter_claim, run_id=run.id if run else 0),
        )
        play.finish()
        if tree_file:
            exports.export_tree(tree, found, tree_file)
        if output:
            exports.export_dialogue(play.lines, output)
        if save:
            save_framing(workspace, gold, run, framing)
            number = store_dialogue(workspace, dialogue_of(play, found.id))
            log.tell(f"Stored as dialogue {number}.")
    if not output:
        sys.stdout.write((exports.as_json if as_json else exports.as_text)(play.lines))
    status = "in" if play.game.is_in(0) else "out"
    log.tell(f"After move {len(play.lines)} the claim is {status}.")


def _framing(debate: Debate, stored: Framing, claim: str, stances: dict[str, str]) -> Framing:
    known = {span.key for span in components(debate)}
    if unknown := next((key for key in stances if key not in known), None):
        raise TribunaError(
            f"{debate.name} has no component “{unknown}”. See the gold table's `span` column."
        )
    # The stored marks are for or against the stored claim, and say nothing of another.
    if claim and claim != stored.claim:
        return Framing(claim, "", stances, stored.wordings)
    return replace(stored, stances={**stored.stances, **stances})


def _tree(debate: Debate, framing: Framing) -> Tree:
    try:
        tree = build_tree(debate, framing)
    except NoTreeError as error:
        advice = "Do so in the Dialogue view, or with --claim, --for and --against."
        raise TribunaError(f"{error} {advice}") from error
    for reason, count in Counter(omission.reason for omission in tree.omissions).items():
        log.tell(f"Left out of the tree ({count}): {reason.value}")
    return tree
