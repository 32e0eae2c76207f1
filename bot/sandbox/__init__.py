"""A stand-in for a Slack workspace, on loopback. It speaks Slack's protocol to the real Bolt app, and has one page."""
