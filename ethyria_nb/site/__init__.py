"""The kit as a static web site: writing one, and the host that runs `Home` in its page."""
