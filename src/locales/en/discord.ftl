## Replies to any command

discord-unknown-command = That is not one of my commands. /help lists them.
discord-unknown-button = I do not know that button. Run the command again to get a new one.
discord-apology = Sorry, something went wrong on my side. Please try again in a moment. Reference: { $reference }
bot-restarting = I am restarting, and could not finish that. Please send it again in a minute.
discord-form-too-late = The form took too long to open. Please try again.
# Takes the place of "thinking" when the reply turns out to be for other eyes.
discord-answered-elsewhere =
    { $audience ->
        [private] Answered privately.
       *[public] Answered in the channel.
    }

## Files that people attach, and files in replies

download-too-large = “{ $name }” is over the limit of { SIZE($limit) } for a file.
download-foreign = “{ $name }” could not be downloaded: its address is not one of Discord’s. Attach it again.
download-stalled = “{ $name }” could not be downloaded: nothing arrived for { NUMBER($seconds) } seconds. Attach it again.
download-too-slow = “{ $name }” could not be downloaded: it took over { NUMBER($seconds) } seconds. Attach it again.
download-refused = “{ $name }” could not be downloaded: Discord answered with status { DIGITS($status) }. Attach it again.
download-broken = “{ $name }” could not be downloaded: the connection to Discord broke. Attach it again.
upload-too-large = { $name } is over Discord’s limit of { SIZE($limit) } here, even when compressed. Ask whoever runs this bot for it.

## Solve and Match, on a message

message-empty = That message has no text or file to read.
message-many-sheets = That message has { NUMBER($count) } files, and I cannot tell which one to solve. Give one of them to /quadratic.
message-many-sequence-files = That message has { NUMBER($count) } files. Match takes one, or two: the proteins and then the markers.
message-file-only = I read “{ $name }”, and not the message’s text.
message-two-files = I read “{ $proteins }” as the proteins and “{ $markers }” as the markers.
message-code-markers = I read “{ $name }” as the proteins, and the message’s text in code formatting as the markers.

## /help

help-command = What each command does, with an example
help-help = Shows this page.
help-title = Labmate
help-introduction = Games and tools for class, study and fun. Type a command, or choose a topic below for examples.
help-menu = Choose a topic
help-topic-start = All commands
help-topic-play = Play
help-topic-solve = Solve and search
help-topic-teach = Run a class
help-topic-data = Your data
help-messages-title = On a message
help-messages = Right-click or hold a message that has equations, sequences or a file, then choose **Apps** and **Solve** or **Match**. Only you see the answer.
# Stands outside the embed, so that it shows to those who need it.
help-embeds-off = If my replies look empty, turn on “Show embeds” in Discord’s User Settings, under Chat.
help-privacy-policy = Privacy policy: <{ $url }>
