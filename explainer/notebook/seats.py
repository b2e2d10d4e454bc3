"""Whose eyes the table is seen through."""

import streamlit as st

from explainer.notebook import address
from explainer.text.narration import Narrator, capitalised


def choose_seat(words: Narrator, players: int) -> int:
    """The narrator's own, unless the address names another."""
    names = {str(seat): capitalised(words.name(seat)) for seat in range(players)}
    own = str(words.seat)
    seat = address.param("seat") if address.param("seat") in names else own
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="seats"):
        st.caption(words.t("notebook_frame.seen_by"), width="content")
        st.pills(
            words.t("notebook_frame.seen_by"),
            names,
            format_func=names.__getitem__,
            required=True,
            wrap=True,
            width="stretch",
            label_visibility="collapsed",
            **address.bound(f"seat-{own}-{players}", seat, lambda new: {"seat": None if new == own else new}),
        )
    if seat != own:
        st.caption(words.t("notebook_frame.as_other", name=names[seat]))
    return int(seat)
