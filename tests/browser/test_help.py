from pathlib import Path

from playwright.sync_api import expect

DOCS = Path(__file__).parents[2] / "docs"


def test_help_holds_each_page_of_the_docs_and_every_link_leads_somewhere(app):
    app.open("#/maze?seed=a").follow("Help")
    places, links = set(), set()
    for path in DOCS.glob("*/*.md"):
        link = f"#/help?page={path.stem}"
        article = app.open(link).page.get_by_role("article")
        title = path.read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")
        expect(article.get_by_role("heading").first).to_have_text(title.replace("`", ""))
        ids = article.locator("[id]").evaluate_all("all => all.map(each => each.id)")
        places |= {link, *(f"{link}&section={each.removeprefix('help-')}" for each in ids)}
        links.update(
            article.locator("a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
        )
    assert all(link.startswith("#/") for link in links)
    assert {link for link in links if link.startswith("#/help")} - places == set()


def test_a_lessons_links_open_in_place_and_help_keeps_its_page(app):
    app.open("#/help?page=lesson-union-find").follow("Kruskal from the start")
    assert "size=4x4" in app.link
    expect(app.button("Next question")).to_be_visible()
    app.page.go_back()
    app.settle().follow("Smash any wall").follow("Help")
    expect(app.page.get_by_role("link", name="Stopping early")).to_be_visible()
