## For whoever runs the bot: its settings

config-unreadable = The settings in .env cannot be read: { $cause }
# Two mistakes, one under the other. The first may be several already.
config-several =
    { $first }
    { $next }
config-not-whole = { $name } must be a whole number from { DIGITS($least) } to { DIGITS($most) }.
config-bad-token = DISCORD_TOKEN has a space or another character that cannot be in a token. Copy it again.
config-bad-server = DISCORD_GUILD_ID must be a server’s id, which is 17 to 20 digits.
config-bad-address = { $name } must be an address like { $example }.
config-bad-shards = SHARD_IDS must list shards, as in 0,1 or 0-3.
config-shards-past-count = SHARD_IDS needs SHARD_COUNT, and every shard in it must be below that count.
config-bad-level = LOG_LEVEL must be { OR($levels) }.

## Starting and stopping

bot-no-token = DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, copy the token from its Bot page, and put DISCORD_TOKEN=… in .env.
bot-token-refused = Discord does not accept DISCORD_TOKEN. Copy a new one from the Bot page of your application at https://discord.com/developers/applications.
bot-refused = Discord refused the bot: { $cause }
bot-disconnected = Discord closed the connection for good ({ DIGITS($code) }, { $cause }). Check SHARD_COUNT and SHARD_IDS.
bot-not-in-server = The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite it first: { $invite }
bot-running =
    Labmate is running, and keeps its games in { $database }
    Invite it to a server: { $invite }
bot-user-install = Or add it to an account, to use anywhere: { $link }
health-port-in-use = HEALTH_HOST and HEALTH_PORT give { $address }, which cannot be served: the port is in use.
health-cannot-serve = HEALTH_HOST and HEALTH_PORT give { $address }, which cannot be served: { $cause }.

## Any terminal command

terminal-cannot-write = The output could not be written: { $cause }
