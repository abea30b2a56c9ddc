study-command = Apprends un paquet ou travaille un thème, en privé et à ton rythme
study-option-deck = Le paquet à apprendre
study-option-answer = La face de la carte que tu donnes ; par défaut, le terme
study-option-topic = Quoi travailler sur le second degré
study-help = Montre ce qui est à revoir. Avec `deck:`, tu apprends quelques cartes par jour, et chacune revient avant que tu l’oublies. Avec `topic:`, tu travailles le second degré, corrigé à l’appui.
study-title = Réviser
study-introduction = Choisis quelque chose à apprendre. Cela prend quelques minutes par jour, et personne d’autre ne le voit.
study-no-decks = Pour apprendre tes propres mots, utilise `/deck add`.
study-choose-deck = Apprendre un paquet
study-choose-language = Apprendre en images
study-choose-topic = Travailler le second degré
study-pictures = Images : { LANGUAGE($language) }
study-swapped = { $name } (faces inversées)
study-counts = À revoir : { $due }, apprises : { $learned }
study-new = nouvelles : { $cards }
study-unknown = Je ne sais pas
study-overrule = J’avais raison
study-swap = Inverser les faces
study-more = D’autres cartes
study-shelf = Autre chose
study-next = Suivante
study-right = ✅ Juste : { $answer }
study-wrong = ❌ Ce n’est pas { $given }. Cette carte reviendra.
study-again = Voici la réponse. Cette carte reviendra.
study-slip = 🟡 { $feedback } Pas { $given }, mais { $right }. Cette carte reviendra.
study-done = **C’est tout pour aujourd’hui.**
study-come-back =
    { $cards ->
        [one] Reviens { $when } pour { $cards } carte.
       *[other] Reviens { $when } pour { $cards } cartes.
    }
study-unclued =
    { $cards ->
        [one] { $cards } carte sans définition est laissée de côté.
       *[other] { $cards } cartes sans définition sont laissées de côté.
    }
study-tally = { $right } sur { $done }
study-working = **Corrigé**
study-gone = Ce n’est plus enregistré. Utilise /study pour recommencer.
study-side-needs-deck = L’option answer: sert pour un paquet. Choisis-en un avec deck: ou retire answer:.
