def test_results_follow_the_typing(phone):
    phone.open("search")
    assert phone.has(".glossary")
    phone.page.locator("#q").press_sequentially("프랜지 동점이면", delay=20)
    phone.settle()
    assert phone.page.input_value("#q") == "프랜지 동점이면"
    assert phone.page.evaluate("document.activeElement.id") == "q"
    first = phone.text(".hits > li")
    assert "The player with more clerks" in first and "The tie rule" in first and "동점 규칙" in first
    phone.assert_tidy()

    phone.reload()
    assert phone.text(".hits > li") == first
    phone.tap(".hits footer .rule-link")
    assert "learn?game=frenzy&lesson=" in phone.page.url


def test_it_is_a_plain_form_without_javascript(new_phone, site):
    page = new_phone("en", java_script_enabled=False).page
    page.goto(f"{site}search?lang=ko&tonight=belratti-4")
    page.fill("#q", "forgery")
    page.press("#q", "Enter")
    assert "위작" in page.locator(".hits").inner_text()
    assert "lang=ko" in page.url and "tonight=belratti-4" in page.url
