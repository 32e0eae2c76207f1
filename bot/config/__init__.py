"""What the operator of the bot decides: one YAML file, and secrets from the environment."""

from bot.config.loading import ConfigError, load_config
from bot.config.schema import Config

__all__ = ["Config", "ConfigError", "load_config"]
