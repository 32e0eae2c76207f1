"""Everything that knows Slack: what the messages look like, getting them there, and what people send back."""
