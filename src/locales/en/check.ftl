## `labmate check`.

check-passed = ok     { $part }: { $text }
check-failed = FAULT  { $part }: { $text }
check-skipped = --     { $part }: Not tried, because of the fault above.
check-settings = Settings
check-settings-good = They can all be read.
check-database = Database
check-database-good = { $database } takes a write.
check-database-new = { $database } is new. The bot will set it up when it starts.
check-database-old = { $database } is from an earlier release. Stop that one and start this one, which will upgrade it.
check-database-locked = Another program has kept { $database } locked for 10 seconds. Close any database tool that has it open, or wait for an upgrade or a restore to end, and check again.
check-database-unusable = { $database } cannot be used: { $cause }. Check DATABASE_URL, that its server is running if it has one, and that its disk has room.
check-token = Token
check-token-good = Discord accepts it, for the application “{ $name }”.
check-unreachable = Discord cannot be reached: { $cause }. Check the network, and DISCORD_API_URL if you have set it.
check-application = Application
check-application-good = Its set-up is right. Invite it to a server: { $invite }
check-endpoint = It has an Interactions Endpoint URL, so Discord sends every command there and none to Labmate. Clear it on the General Information page at https://discord.com/developers/applications.
check-code-grant = It requires an OAuth2 code grant, so its invite link will not work. Turn that off on the Bot page at https://discord.com/developers/applications.
check-installs = User installs
check-installs-on = They are on. Add it to an account, to use anywhere: { $link }
check-installs-off = They are off, so Labmate works only in its servers and its direct messages. To let people use it anywhere, tick User Install on the Installation page at https://discord.com/developers/applications, and restart the bot.
check-installs-one-server = DISCORD_GUILD_ID keeps the commands to one server. To offer them anywhere else, unset it and restart the bot.
check-commands = Commands
check-commands-good = All { $count } are registered.
check-commands-none = None is registered yet. Start the bot, which registers them, and check again.
check-commands-differ = These are out of date in Discord: { AND($names) }. Restart the bot with this release and these settings, and check again.
check-channel = Channel
check-probe = Labmate is checking this channel, and will delete this message.
check-channel-good = The bot may post text, embeds and files in #{ $name }.
check-channel-container = “{ $name }” is a category or a forum, and holds no messages itself. Give the id of a channel or a post inside it.
check-channel-lacks = The bot lacks { AND($permissions) } in #{ $name }. Allow that under Edit Channel, Permissions (for a thread, in its channel), and check again.
check-boards = Boards
check-boards-drawn = { NUMBER($count) } samples are ready. Each will show in the channel for a moment.
check-boards-undrawn = The samples could not be drawn: { $cause }. Check that this user may write to { $folder }. If so, please report this.
check-card = Challenge card
check-mastermind = Mastermind
check-hangman = Hangman
check-quiz = Quiz
check-podium = Podium
check-homework = Homework card
check-question = Quadratic question
check-daily-post = Daily post
check-file = File
check-message-good = Discord took its post, its edit and its deletion.
check-message-left = Its message could not be deleted: { $cause }. Delete it by hand, and check again.
check-channel-closed =
    { $why ->
        [gone] Discord has no channel with that id. With Developer Mode on, right-click the channel and choose Copy Channel ID.
        [hidden] The bot cannot see it. Invite the bot to that server, and give it View Channel there. In a private thread, also mention the bot, or give it Manage Threads.
        [forbidden] The bot lacks a permission there. Give it Send Messages, Send Messages in Threads, Embed Links and Attach Files.
        [locked] The thread is locked. Unlock it, or give another channel.
       *[other] Discord says “{ $cause }”. Check the bot’s permissions there and the server’s AutoMod rules, or give another channel.
    }
check-message-refused = Discord refused it, which is a fault in Labmate. Please report this: { $cause }
