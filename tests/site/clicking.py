"""Clicks about at random in an unpacked site, and prints each fault. It is run with no library but the site's own."""

import json
import logging
import sys
from html.parser import HTMLParser
from random import Random

kit, folder, *links = sys.argv[1:]
sys.path.insert(0, kit)
logging.basicConfig(stream=sys.stdout)  # a presenter logs whatever is not a refusal


class Controls(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.actions = []
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        data = dict(attributes)
        if "data-do" in data and "disabled" not in data and data["data-do"] not in ("edit", "tab", "review"):
            self.actions.append((data["data-do"], data.get("data-value") or "2"))
        self.actions += [(kind, data[f"data-{kind}"]) for kind in ("move", "pick") if f"data-{kind}" in data]


def click_about():
    from ethyria_nb.site.host import Host

    posted = []
    host = Host(kit, folder, "en", posted.append)
    rng = Random(1)
    for link in links:
        host.receive(json.dumps({"do": "link", "value": link}))
        if alert := json.loads(posted[-1])["screen"]["alert"]:
            print(link, alert)
        for _ in range(15):
            screen = json.loads(posted[-1])["screen"]
            do, value = rng.choice(Controls("".join(markup for _, markup in screen["regions"])).actions)
            host.receive(json.dumps({"do": do, "value": value, "at": str(screen["data"].get("at", ""))}))


click_about()
