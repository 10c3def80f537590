"""Scores the rebuilt views against the iOS pictures, and writes them side by side."""
import csv
import math
import sys
from pathlib import Path

from PIL import Image, ImageDraw

truth, output, least = Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3])
sys.path.insert(0, str(truth))
import edges  # noqa: E402

# These carry capture artefacts or overlays.
MARKED = {"list-section-checkmarks", "list-headers-footers-marked", "textfields-marked"}
CELL_WIDTH, CELL_HEIGHT, COLUMNS = 200, 430, 4


def on_white(path: Path) -> Image.Image:
    source = Image.open(path).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", source.size, "white"), source).convert("RGB")


def candidate(name: str, row: dict[str, str]) -> Path:
    """Our picture, scaled down the way the iOS one was."""
    rendered = next(output.glob(f"*/Main/*/{name}.png"), None)
    if rendered is None:
        sys.exit(f"No preview in Tests/Fidelity is named {name}. Add one from its description.")
    picture = on_white(rendered)
    if "scaled down" in row["scale"]:
        picture = picture.resize([math.ceil(side / 3) for side in picture.size], Image.BOX)
    picture.save(output / f"{name}.png")
    return output / f"{name}.png"


results = []
with open(truth / "pictures/index.tsv", encoding="utf-8") as index:
    for row in csv.DictReader(index, delimiter="\t"):
        name, scale = row["file"].removesuffix(".png"), float(row["scale"].split()[0])
        if name in MARKED:
            continue
        pair = (truth / "pictures" / row["file"], candidate(name, row))
        score = edges.score(*(edges.measure(str(path), scale) for path in pair))
        print(f"{score:.3f}  {name}")
        results.append((name, score, pair))

size = (COLUMNS * (2 * CELL_WIDTH + 30), math.ceil(len(results) / COLUMNS) * (CELL_HEIGHT + 30))
sheet = Image.new("RGB", size, "gray")
for position, (name, score, pair) in enumerate(results):
    left = position % COLUMNS * (2 * CELL_WIDTH + 30) + 10
    top = position // COLUMNS * (CELL_HEIGHT + 30) + 20
    ImageDraw.Draw(sheet).text((left, top - 14), f"{name} {score:.2f} (iOS, Stills)", fill="white")
    for side, path in enumerate(pair):
        picture = on_white(path)
        picture.thumbnail((CELL_WIDTH, CELL_HEIGHT))
        sheet.paste(picture, (left + side * (CELL_WIDTH + 4), top))
sheet.save(output / "sheet.png")

mean = sum(score for _, score, _ in results) / len(results)
print(f"{mean:.3f}  mean of {len(results)}; side by side in {output / 'sheet.png'}")
if mean < least:
    sys.exit(f"The mean is below {least}. Look at the sheet for what moved.")
