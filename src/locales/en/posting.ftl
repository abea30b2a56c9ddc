## Posts and files that Discord does not take.

challenge-shut-out = I am not in this private thread, so I cannot post the results here. Mention me in a message here to add me, or give me Manage Threads.
settings-daily-shut-out = I am not in this private thread and cannot post here, so nothing was changed. Mention me in a message here to add me, or give me Manage Threads. Then try again.
settings-refused = ⚠️ Posts that Discord refused
settings-refused-post =
    { $channel }, { $when }: { $cause ->
        [hidden] I cannot see it. Give me View Channel there. If it is a private thread, mention me in it, or give me Manage Threads.
        [forbidden] I am not allowed to post there. Give me Send Messages (in a thread, Send Messages in Threads) and Embed Links.
        [locked] The thread is locked. Unlock it, or use another channel.
        [gone] It has been deleted. Use another channel.
       *[other] Check that AutoMod lets me post there, or use another channel.
    }
upload-gzipped = { $name } was too large for Discord, so here it is compressed, as { $name }.gz. Unpack it to open it.
upload-left-out = { $name } was too large for Discord, even when compressed, so it is missing here. Try a smaller part at a time, or ask whoever runs this bot for it.
