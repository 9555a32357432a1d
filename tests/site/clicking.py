"""Clicks about in an unpacked site, with no library but the site's own.

It prints each fault, and lists the kinds of action that it tried on the error stream.
"""

import json
import logging
import sys
from collections import Counter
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
        if "data-do" in data and "disabled" not in data and data["data-do"] not in ("edit", "tab"):
            self.actions.append((data["data-do"], data.get("data-value") or "2"))
        self.actions += [(kind, data[f"data-{kind}"]) for kind in ("move", "pick") if f"data-{kind}" in data]


def click_about():
    from ethyria_nb.site.host import Host

    posted = []
    host = Host(kit, folder, "en", posted.append)
    rng = Random(1)
    tried = Counter()
    for link in links:
        host.receive(json.dumps({"do": "link", "value": link}))
        if alert := json.loads(posted[-1])["screen"]["alert"]:
            print(link, alert)
        for _ in range(15):
            screen = json.loads(posted[-1])["screen"]
            actions = Controls("".join(markup for _, markup in screen["regions"])).actions
            if screen["data"].get("tick"):
                actions = [("tick", "")]
            do, value = min(actions, key=lambda action: (tried[action[0]], rng.random()))
            tried[do] += 1
            host.receive(json.dumps({"do": do, "value": value, "at": str(screen["data"].get("at", ""))}))
    print(*tried, file=sys.stderr)


click_about()
