## The review of a finished game of Hangman

hangman-review = Análisis
hangman-review-title = Ahorcado · Análisis
hangman-review-fitted =
    { $after ->
        [one] { $before } → { $after } palabra
       *[other] { $before } → { $after } palabras
    }
hangman-review-best = La mejor: **{ $letter }**, en { $words } de { $before }
hangman-review-note = Los números son las palabras integradas que aún encajaban antes y después de cada intento. Debajo está la letra que más de ellas tenían; ⭐ indica que se jugó.
hangman-review-unfinished = El análisis es para partidas terminadas, con una palabra integrada y al menos un intento.
hangman-review-too-soon = Puede que otros aún estén jugando esta palabra. El análisis del reto diario se abre cuando pasa su fecha, y un desafío no tiene análisis.
