## `labmate check`.

check-passed = ok     { $part }: { $text }
check-failed = FAULT  { $part }: { $text }
check-skipped = --     { $part }: Not tried, because of the fault above.
check-settings = Settings
check-settings-good = They can all be read.
check-database = Database
check-database-good = { $database } takes a write.
check-database-new = { $database } is new. The bot will set it up when it starts.
check-database-old = { $database } is from an earlier release. The bot will upgrade it when it starts.
check-token = Token
check-token-good = Discord accepts it, for the application “{ $name }”.
check-unreachable = Discord cannot be reached: { $cause }. Check the network, and DISCORD_API_URL if you have set it.
check-application = Application
check-application-good = Its set-up is right. Invite it to a server: { $invite }
check-endpoint = It has an Interactions Endpoint URL, so Discord sends every command there and none to Labmate. Clear it on the General Information page at https://discord.com/developers/applications.
check-code-grant = It requires an OAuth2 code grant, so its invite link will not work. Turn that off on the Bot page at https://discord.com/developers/applications.
check-commands = Commands
check-commands-good = All { $count } are registered.
check-commands-differ = Discord does not have this release’s commands. Start the bot, which registers them, and check again.
check-card = Challenge card
check-file = File
check-message-good = Discord took its post, its edit and its deletion.
check-channel-closed = Discord says “{ $cause }”. Check the channel’s id, and that the bot may view it, send messages, embed links and attach files there.
check-message-refused = Discord refused it, which is a fault in Labmate. Please report this: { $cause }
