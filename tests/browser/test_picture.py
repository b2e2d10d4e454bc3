"""The result's picture, on its way to a group chat."""

import io
from urllib.parse import parse_qs, urlsplit

from PIL import Image

from tests.browser.test_other_phones import CATCH_OTHER_APPS, KAKAOTALK
from tests.browser.test_score import do, link

SEND = "[data-picture]"
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = files.map(file => [file.name, file.type, file.size > 9999]) };
"""
GOLD = (0xFF, 0xE0, 0x8A)


def saved_picture(phone):
    with phone.page.expect_download() as download:
        phone.tap(SEND)
    return Image.open(io.BytesIO(download.value.path().read_bytes()))


def at_the_picture(phone):
    do(phone.open(link("three-way-tie")), "go share", "go picture")
    return phone


def test_with_no_share_sheet_it_is_saved_as_a_png_with_only_the_winner_in_gold(phone):
    picture = saved_picture(at_the_picture(phone))
    assert (picture.format, picture.width) == ("PNG", 1080)
    rows = [picture.getpixel((700, 380 + 144 * place))[:3] for place in range(4)]
    assert [colour == GOLD for colour in rows] == [True, False, False, False]
    assert len(picture.crop((156, 388, 244, 476)).getcolors(9999)) > 20  # the winner's animal is drawn


def test_it_goes_to_the_share_sheet_as_a_file(phone):
    phone.context.add_init_script(SHARE_SHEET)
    shared = at_the_picture(phone).tap(SEND).page.wait_for_function("window.shared").json_value()
    assert shared == [["frenzy-result.png", "image/png", True]]


def test_kakaotalk_hands_the_same_screen_to_the_phones_browser(new_phone):
    inside = new_phone(user_agent=KAKAOTALK)
    inside.context.add_init_script(CATCH_OTHER_APPS)
    at_the_picture(inside).page.locator(SEND).dispatch_event("click")
    address = inside.page.wait_for_function("opened[0]").json_value()
    assert address.startswith("kakaotalk://web/openExternal?")
    outside = new_phone().open(parse_qs(urlsplit(address).query)["url"][0])
    assert saved_picture(outside).format == "PNG"
