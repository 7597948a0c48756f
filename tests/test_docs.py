import re

from tests.source import ROOT, source_files

PAGES = [ROOT / "README.md", *source_files("docs", ".md")]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {"", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings)}


def test_every_link_leads_to_a_page_and_a_heading_and_every_page_is_in_the_readme():
    broken, in_the_readme = [], set()
    for page in PAGES:
        for name, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / name).resolve() if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, name, anchor))
            if page == PAGES[0]:
                in_the_readme.add(target)
    assert broken == []
    assert in_the_readme >= set(PAGES[1:])
