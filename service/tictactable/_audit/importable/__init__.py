"""A folder that is put on a bot's `sys.path`, so that its child processes can import the bot."""
