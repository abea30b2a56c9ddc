library-bad-input = A entrada deve ser o texto ou os bytes de um arquivo, não { $given }.
library-path-given = { $path } parece um nome de arquivo. Leia o arquivo e passe o texto ou os bytes dele.
library-bad-options = As opções devem ser um objeto, não { $given }.
library-unknown-option = A opção { $option } não existe. As opções são { AND($options) }.
library-bad-option = A opção { $option } deve ser { $wanted }, não { $given }.

library-wanted-contents = o texto ou os bytes de um arquivo
library-wanted-texts = uma string ou um array de strings
library-wanted-whole-number = um número inteiro, 0 ou mais
library-wanted-flag = true ou false
