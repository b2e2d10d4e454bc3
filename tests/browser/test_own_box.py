"""An owner types in a few cards, and the calculator offers them."""


def test_typed_cards_outlast_a_slip_and_a_reload_and_are_tapped_in_the_calculator(phone):
    phone.open("box?game=frenzy")
    for field, typed in {"reward-4": "10", "fine-4": "3", "reward-5": "13", "fine-5": "5", "size-2": "600"}.items():
        phone.page.locator(f"#box-{field}").press_sequentially(typed)
    phone.settle()
    phone.page.fill("#box-size-3", "10")
    phone.settle()
    assert phone.page.input_value("#box-size-2") == "600" and "0 to 99" in phone.text(".box-values [role=alert]")
    phone.page.fill("#box-size-2", "6")
    for op in ("needs 4", "need 4 game 1", "need 4 game 2", "needs none"):
        phone.tap(f'[data-do="{op}"] >> nth=-1')
    phone.reload()
    assert [phone.page.input_value(f"#box-{field}") for field in ("reward-4", "fine-5", "size-2")] == ["10", "5", "6"]
    phone.assert_tidy()
    phone.tap('.box-values a[href^="score"]')
    for _ in ("setup", "coins", "net"):
        phone.tap(".calc-next")
    phone.tap('[data-do="face_up 1 10 3 game 2"]').tap('[data-do="face_up 1 13 5"]').tap(".calc-next")
    assert phone.has('[data-do="set met.0.1 1"]')


def test_lasting_storage_is_asked_for_and_the_link_outlasts_a_browser_that_forgets(phone, new_phone):
    phone.context.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    assert not phone.open("box?game=frenzy").page.evaluate("window.asked")
    phone.page.fill("#box-size-2", "6")
    assert phone.settle().page.evaluate("window.asked")
    forgetful = new_phone().open(phone.page.get_attribute("#copy-box", "data-copy"))
    assert forgetful.open("box?game=frenzy").page.input_value("#box-size-2") == "6"
