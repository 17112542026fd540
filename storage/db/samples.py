"""Reads and writes the kept samples of errors."""

from dataclasses import asdict, replace

from sqlalchemy import delete, insert, select

from argumentation.sampling import Sample, SampleDesign, SampleItem, Stratum
from base.changes import Change
from storage.db.project import Project, now
from storage.db.schema.verdicts import sample_items, samples
from storage.db.verdicts import read_subject, subject_key


def list_samples(project: Project) -> list[Sample]:
    """List the samples, oldest first. Items go with their run or debate when that is deleted."""
    found = []
    with project.read() as connection:
        for row in connection.execute(select(samples).order_by(samples.c.id)).all():
            query = select(sample_items).filter_by(sample_id=row.id).order_by("position")
            items = tuple(
                SampleItem(item.debate_id, item.run_id, read_subject(item.subject))
                for item in connection.execute(query)
            )
            strata = tuple(Stratum(*stratum) for stratum in row.design["strata"])
            design = {**row.design, "strata": strata, "debates": tuple(row.design["debates"])}
            found.append(
                Sample(row.name, SampleDesign(**design), items, row.author, row.created, row.id)
            )
    return found


def add_sample(project: Project, sample: Sample) -> Sample:
    sample = replace(sample, created=now())
    values = {"name": sample.name, "author": sample.author, "created": sample.created}
    with project.write(Change.VERDICTS) as connection:
        added = insert(samples).values(**values, design=asdict(sample.design))
        sample = replace(sample, id=connection.execute(added.returning(samples.c.id)).scalar_one())
        rows = [
            {**item._asdict(), "subject": subject_key(item.subject), "position": at}
            for at, item in enumerate(sample.items)
        ]
        connection.execute(insert(sample_items).values(sample_id=sample.id), rows)
    return sample


def delete_sample(project: Project, sample_id: int) -> None:
    with project.write(Change.VERDICTS) as connection:
        connection.execute(delete(samples).filter_by(id=sample_id))
