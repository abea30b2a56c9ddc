settings-option-language = Мова відповідей Labmate; auto — за мовою цього сервера в Discord
settings-language = Мова
settings-language-value =
    { $chosen ->
        [true]
            { $language }.
            > Змінити: `/settings language:`
       *[false]
            { $language }, як налаштовано для цього сервера в Discord.
            > Змінити: `/settings language:`
    }
settings-language-set = Мову встановлено.

hangman-word-is-english = Слово англійське.
hangman-word-language = Мова слова: { LANGUAGE($tag) }.

language-name = { LANGUAGE($tag) }
