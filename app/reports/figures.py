"""Every chart of the report in one archive, each as SVG, PDF and PNG."""

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

from app.blocks import Paragraph, Section
from app.charts import KINDS, Chart, Draw
from base.i18n import tr
from base.progress import Progress
from storage.exports.atomic import replacing


def write_charts(sections: Sequence[Section], draw: Draw, path: Path, progress: Progress) -> None:
    """Write the charts without titles, as journals ask; `captions.txt` has those."""
    charts = [block for section in sections for block in section.blocks if isinstance(block, Chart)]
    captions = [block.text for block in sections[0].blocks if isinstance(block, Paragraph)]
    with replacing(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive:
        for number, chart in enumerate(progress.track(charts, tr("Drawing the charts")), 1):
            name = f"{number:02}-{_file_name(chart.title)}"
            captions.append(f"{name}: {chart.title}. {chart.note}".strip())
            for kind in KINDS:
                archive.writestr(f"{kind}/{name}.{kind}", draw(chart, kind))
        archive.writestr("captions.txt", "\n\n".join(captions).encode("utf-8-sig", "replace"))


def _file_name(title: str) -> str:
    """Return the title in plain letters, which every file system and LaTeX accept."""
    plain = normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall("[a-z0-9]+", plain))[:60]
