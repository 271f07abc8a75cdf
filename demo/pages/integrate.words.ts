/**
 * For each attribute: its label, then the text of each choice. A choice with no text shows its value.
 * Free text has an example in place of choices.
 */
type Labels = Record<string, string[]>;

const en = {
  title: 'Embed',
  heading: 'Put it in your own page',
  lead: 'One file and one tag. It needs no server and no account, and it makes no other request.',
  options: 'Options',
  preview: 'Live preview',
  widgets: ['Show', 'A game', 'A diagram', 'A puzzle', 'The helper', 'A score sheet'],
  themes: ['Colours', 'Default', 'Green felt', 'Blue sky'],
  labels: {
    players: ['Against', 'Medium bot', 'Easy bot', 'Expert bot', 'A friend', 'Friend, 2 bots'],
    names: ['Names', 'Zoe, Dad'],
    rounds: ['Rounds', 'No limit'],
    'hand-size': ['Tiles in a hand'],
    assist: ['Cells', 'Shown', 'To find'],
    hands: ['Hands', 'Hidden', 'Open'],
    contact: ['Edges to match', 'All', 'One'],
    draw: ['Drawing', 'When stuck', 'At will'],
    hints: ['Hints', 'Yes', 'No'],
    'storage-key': ['Save progress', 'No', 'Yes'],
    lang: ['Language', 'The page’s', 'English', 'Français'],
    position: ['Laid tiles'],
    attempt: ['Tile to judge'],
    kind: ['Kind', 'Fill', 'Bridge', 'Win'],
    level: ['Level'],
    daily: ['One a day', 'No', 'Yes'],
  } as Labels,
  script: 'With the script',
  scriptText: 'Put hexacodo.js in the same folder as your page, then paste this.',
  download: 'Download hexacodo.js',
  policy: 'If your page has a content security policy, it must allow:',
  frame: 'Or in a frame',
  frameText: 'For site builders that remove scripts. The frame loads from this site, in the default colours.',
  copy: 'Copy the code',
  copied: 'Copied.',
  selected: 'The code is selected: copy it with your keyboard or menu.',
};

const fr: typeof en = {
  title: 'Intégrer',
  heading: 'Mettez-le dans votre page',
  lead: 'Un fichier et une balise. Ni serveur, ni compte, ni aucune autre requête.',
  options: 'Options',
  preview: 'Aperçu',
  widgets: ['Afficher', 'Une partie', 'Un schéma', 'Une énigme', 'L’assistant', 'Les scores'],
  themes: ['Couleurs', 'Par défaut', 'Tapis vert', 'Ciel bleu'],
  labels: {
    players: ['Contre', 'Robot moyen', 'Robot facile', 'Robot expert', 'Un ami', 'Ami, 2 robots'],
    names: ['Noms', 'Zoé, Papa'],
    rounds: ['Manches', 'Sans limite'],
    'hand-size': ['Pions par main'],
    assist: ['Cases', 'Montrées', 'À trouver'],
    hands: ['Mains', 'Cachées', 'Visibles'],
    contact: ['Côtés à accorder', 'Tous', 'Un seul'],
    draw: ['Piocher', 'Si rien ne va', 'À volonté'],
    hints: ['Indices', 'Oui', 'Non'],
    'storage-key': ['Sauvegarde', 'Non', 'Oui'],
    lang: ['Langue', 'De la page', 'English', 'Français'],
    position: ['Pions posés'],
    attempt: ['Pion à vérifier'],
    kind: ['Genre', 'Remplir', 'Relier', 'Gagner'],
    level: ['Niveau'],
    daily: ['Une par jour', 'Non', 'Oui'],
  },
  script: 'Avec le script',
  scriptText: 'Placez hexacodo.js dans le dossier de votre page, puis collez ceci.',
  download: 'Télécharger hexacodo.js',
  policy: 'Si votre page a une politique de sécurité du contenu, celle-ci doit autoriser\u00a0:',
  frame: 'Ou dans un cadre',
  frameText:
    'Pour les éditeurs de sites qui retirent les scripts. Le cadre se charge depuis ce site, avec les couleurs par défaut.',
  copy: 'Copier le code',
  copied: 'Copié.',
  selected: 'Le code est sélectionné\u00a0: copiez-le au clavier ou par le menu.',
};

export const integrateWords = { en, fr };
