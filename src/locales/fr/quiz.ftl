quiz-title = Quiz
quiz-command = Lance une course sur un paquet : lis la définition, tape le terme
quiz-option-deck = Le paquet d’où tirer les questions
quiz-help = Une course sur un paquet : lis la définition et tape le terme, en deux essais. Pour un duel ou un devoir, utilise `/challenge start game:quiz`.
quiz-feedback =
    { $slip ->
        [accent] Presque : vérifie les accents.
        [letter] Presque : une lettre ne va pas.
       *[wrong] Ce n’est pas ça.
    }
quiz-slip-name =
    { $slip ->
        [accent] accents
        [letter] une lettre fausse
       *[wrong] autre réponse
    }
quiz-needs-deck = Un quiz a besoin d’un paquet. Choisis-en un avec deck: ou ajoutes-en un avec /deck add.
quiz-no-clues = Aucune carte de « { $name } » n’a de définition : il n’y a rien à demander. Ajoute à nouveau le paquet avec des définitions, ou joue-le avec /hangman.
marks-cards = Cartes, et combien les savaient
