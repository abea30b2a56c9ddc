## The review of a finished game of Hangman

hangman-review = Розбір
hangman-review-title = Шибениця · Розбір
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } слово
        [few] { $before } → { $after } слова
       *[many] { $before } → { $after } слів
    }
hangman-review-best = Найкраща: **{ $letter }**, у { $words } з { $before }
hangman-review-note = Числа — це вбудовані слова, які ще підходили до і після кожної спроби. Нижче — літера, яку мало найбільше з них; ⭐ означає, що її зіграно.
hangman-review-unfinished = Розбір доступний для завершеної гри з вбудованим словом і хоча б однією спробою.
hangman-review-too-soon = Інші, можливо, ще відгадують це слово. Розбір гри дня відкриється, коли мине її дата, а змагання розбору не має.
