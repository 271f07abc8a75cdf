import { MAX_NAME, MAX_PUPILS } from './limits.js';
import { duration, startOf, type Words } from './words.js';

const plural = (count: number): string => (count > 1 ? 's' : '');
const counted = (count: number, word: string): string => `${count}\u00a0${word}${plural(count)}`;
const puzzles = (count: number): string => counted(count, 'énigme');
const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;

const csv: Words['csv'] = {
  separator: ';',
  columns: [
    'Élève',
    'Exercice',
    'Rendu',
    'Énigmes',
    'Résolues',
    'Résolues sans indice',
    'Indices',
    'Secondes',
  ],
  puzzleColumns: (number) => ['résolue', 'indices', 'secondes'].map((name) => `Énigme ${number} ${name}`),
  yes: 'oui',
  no: 'non',
  noName: 'Sans nom',
};

export const fr: Words = {
  title: 'Ma classe',
  views: { build: 'Préparer', give: 'Donner', results: 'Résultats' },
  leads: {
    build: 'Choisissez des énigmes pour vos élèves. Personne n’a besoin de compte.',
    give: 'Trois façons de donner l’exercice à vos élèves.',
    results: 'Chaque élève termine avec un code. Rassemblez-les ici.',
  },
  untitled: 'Exercice sans titre',
  kinds: { fill: 'Remplir', bridge: 'Relier', win: 'Gagner' },
  puzzleCount: puzzles,
  undo: 'Annuler',
  redo: 'Rétablir',
  done: { undo: 'La dernière modification est annulée.', redo: 'La modification est rétablie.' },
  unreadable:
    'Les exercices gardés par ce navigateur sont illisibles. Ils seront mis de côté, sans être effacés, si vous en commencez un autre.',
  notSaving:
    'Ce navigateur ne peut pas garder votre travail. Avant de fermer la page, copiez le lien de l’exercice et téléchargez ses résultats.',
  setKept: (title) => `${quoted(title)} fait maintenant partie de vos exercices.`,
  setKnown: (title) => `C’est le lien de ${quoted(title)}, que vous avez déjà.`,
  broken: ({ sort, isNewer, text }) => {
    const name = { code: 'Le code', set: 'Le lien d’exercice', puzzle: 'Le lien d’énigme' }[sort];
    const cause = isNewer
      ? 'vient d’une version plus récente de ce site. Rechargez la page, puis réessayez.'
      : `est coupé ou mal recopié. ${sort === 'code' ? 'Corrigez-le dans le champ, ou redemandez-le.' : 'Copiez-le de nouveau en entier.'}`;
    return `${name} ${quoted(startOf(text))} ${cause}`;
  },
  namesProblem: (problem) => {
    if (problem.kind === 'too-many')
      return `La liste compte ${problem.count}\u00a0élèves, et la limite est de ${MAX_PUPILS}.`;
    return problem.kind === 'twice'
      ? `Deux élèves s’appellent ${quoted(problem.name)}. Ajoutez une initiale pour les distinguer.`
      : `${quoted(problem.name)} dépasse ${MAX_NAME}\u00a0caractères. Écrivez un prénom par ligne.`;
  },
  sets: {
    label: 'Mes exercices',
    create: 'Nouvel exercice',
    copy: 'Faire une copie de cet exercice',
    remove: 'Supprimer cet exercice et ses résultats',
    copyMark: '(copie)',
    begun: 'Voici un nouvel exercice. L’autre reste dans «\u00a0Mes exercices\u00a0».',
    copied: 'Voici la copie. Elle n’a pas encore de résultats.',
    deleted: (title) =>
      `${quoted(title)} est supprimé. «\u00a0Annuler\u00a0» le rétablit, avec ses résultats.`,
  },
  build: {
    detailsHeading: 'Titre et élèves',
    title: 'Titre',
    titleExample: 'Les énigmes du lundi',
    names: 'Prénoms des élèves, un par ligne',
    namesNote: (limit) => `Vous pouvez coller une colonne de tableur\u00a0: ${limit}\u00a0élèves au plus.`,
    pupilCount: (count) => `${counted(count, 'élève')}\u00a0:`,
    hints: 'Les élèves peuvent demander des indices',
    given:
      'Cet exercice a un lien. Changer son titre ou ses énigmes en fait une nouvelle version, avec un nouveau lien. Les résultats de chaque version sont gardés.',
    changed:
      'Cet exercice a changé\u00a0: il a un nouveau lien à donner. L’ancien fonctionne toujours, et ses résultats restent dans «\u00a0Résultats\u00a0».',
    addHeading: 'Ajouter des énigmes',
    sources: { generate: 'Prêtes', draw: 'À dessiner', paste: 'Par un lien' },
    kind: 'Genre',
    level: 'Niveau',
    count: 'Combien',
    goals: {
      fill: 'L’élève pose un pion sur chaque case vide.',
      bridge: 'L’élève relie les groupes avec tous ses pions.',
      win: 'L’élève trouve le coup qui bat un adversaire.',
    },
    levelsNote: 'Le niveau\u00a01 convient dès cinq ans, le niveau\u00a05 fait réfléchir un adulte.',
    addMany: (count) => `Ajouter ${puzzles(count)}`,
    stop: 'Arrêter',
    making: 'Création des énigmes…',
    failed: (cause) => `Les énigmes n’ont pas pu être créées\u00a0: ${cause}`,
    noMore: 'La boîte utilisée ne donne pas d’autre énigme de ce genre et de ce niveau.',
    added: (count) => `${puzzles(count)} ajoutée${plural(count)} à la fin de l’exercice.`,
    alreadyThere: (count) =>
      count === 1
        ? 'Une énigme était déjà dans l’exercice.'
        : `${puzzles(count)} étaient déjà dans l’exercice.`,
    full: (limit) => `L’exercice est plein\u00a0: il contient ${puzzles(limit)} au plus.`,
    drawNote: 'Posez un plateau terminé, puis touchez les pions que l’élève devra reposer.',
    addDrawn: 'Ajouter cette énigme',
    replaceDrawn: (number) => `Remplacer l’énigme\u00a0${number}`,
    notYetAPuzzle: 'Le dessin n’est pas encore une énigme.',
    pasteLabel: 'Liens d’énigmes, ou lien d’un exercice',
    addPasted: 'Ajouter à l’exercice',
    noLink:
      'Ce texte ne contient aucun lien d’énigme ou d’exercice. Chaque énigme a un bouton qui donne son lien.',
    chosen: (count) => (count ? `${puzzles(count)} dans cet exercice` : 'Pas encore d’énigme'),
    empty: 'Les énigmes que vous ajoutez s’affichent ici.',
    order: 'Les élèves les font dans cet ordre.',
    limit: (limit) => `Un exercice contient ${puzzles(limit)} au plus.`,
    flaws: {
      none: 'Cette énigme n’a pas de solution.',
      several: 'Cette énigme a plusieurs solutions.',
      unknown: 'Cette énigme est trop grande pour être vérifiée.',
    },
    earlier: (number) => `Avancer l’énigme\u00a0${number}`,
    later: (number) => `Reculer l’énigme\u00a0${number}`,
    tryOne: (number) => `Essayer l’énigme\u00a0${number} dans un nouvel onglet`,
    replace: (number) => `Remplacer l’énigme\u00a0${number} par une autre`,
    redraw: (number) => `Modifier l’énigme\u00a0${number}`,
    remove: (number) => `Retirer l’énigme\u00a0${number}`,
    moved: (from, to) => `L’énigme\u00a0${from} porte maintenant le numéro\u00a0${to}.`,
    replaced: (number) => `L’énigme\u00a0${number} est remplacée.`,
    removed: (number) => `L’énigme\u00a0${number} est retirée. «\u00a0Annuler\u00a0» la rétablit.`,
  },
  give: {
    empty: 'Cet exercice n’a pas encore d’énigme.',
    tooLarge: 'Cet exercice est trop grand pour un lien. Retirez des énigmes.',
    back: 'Préparer l’exercice',
    changedElsewhere: 'Cet exercice a été modifié dans un autre onglet\u00a0: il a un nouveau lien.',
    giveNew: 'Afficher le nouveau lien',
    flawed: (numbers) =>
      `Vérifiez d’abord ${numbers.length > 1 ? 'les énigmes' : 'l’énigme'}\u00a0${numbers.join(', ')}\u00a0: il peut n’y avoir aucune solution, ou plusieurs.`,
    twin: 'Un autre de vos exercices a le même titre et les mêmes énigmes\u00a0: leurs résultats sont donc communs. Changez un titre pour les séparer.',
    noNames:
      'Cet exercice n’a pas de liste d’élèves. Avec une liste, chacun choisit son prénom, et vous voyez qui n’a rien rendu.',
    otherVersions:
      'Cet exercice a eu d’autres versions. Leurs liens fonctionnent toujours, et leurs résultats sont gardés à part.',
    linkHeading: 'Envoyer un lien',
    linkNote: (count, pupils) =>
      `Le lien contient lui-même ${count > 1 ? `les ${puzzles(count)}` : 'l’énigme'}${pupils ? ' et les prénoms de vos élèves\u00a0: ne le partagez qu’avec la classe' : ''}.`,
    longLink:
      'Il est long, et certaines messageries risquent de le couper. Un exercice plus petit a un lien plus court.',
    link: 'Lien pour les élèves',
    try: 'Voir comme un élève',
    qrHeading: 'Montrer un code QR',
    qrLabel: 'Code QR de l’exercice',
    qrNote: 'Les élèves le visent avec l’appareil photo d’une tablette.',
    denseQr: 'Ce code est dense\u00a0: affichez-le en grand pour que les tablettes le lisent.',
    tooLongForQr:
      'Cet exercice est trop long pour un code QR. Envoyez le lien, ou faites-en deux exercices plus courts.',
    enlarge: 'Afficher en grand',
    close: 'Fermer',
    paperHeading: 'Imprimer une fiche',
    paperNote: 'Les mêmes énigmes sur papier, avec le corrigé sur une page à part.',
    print: 'Ouvrir la fiche',
    nextHeading: 'Et ensuite',
    steps: [
      [
        'Chaque élève choisit son prénom',
        'Une tablette peut servir à plusieurs. Elle garde le travail de chacun.',
      ],
      [
        'Il reçoit un code de résultat',
        'Le code s’affiche à la fin, et même avant pour qui s’arrête en route.',
      ],
      [
        'Vous rassemblez les codes',
        'Collez-les dans «\u00a0Résultats\u00a0», ou ouvrez les liens que les élèves vous envoient.',
      ],
    ],
  },
  results: {
    field: 'Codes des élèves',
    fieldNote:
      'Collez-en autant que vous voulez, même des messages entiers\u00a0: les codes et les liens y sont repérés.',
    take: 'Ajouter les résultats',
    waiting: (count) =>
      count === 1 ? 'Un code attend son exercice' : `${count}\u00a0codes attendent leur exercice`,
    waitingNote: 'Collez dans le champ ci-dessus le lien donné aux élèves, et les résultats s’afficheront.',
    forget: (count) => (count === 1 ? 'Oublier ce code' : 'Oublier ces codes'),
    forgotten: (count) => `${counted(count, 'code')} oublié${plural(count)}.`,
    earlier: (title, date) => `Version précédente\u00a0: ${quoted(title)}, donnée le ${date}`,
    handedIn: (count, all) => `Rendu\u00a0: ${count} sur ${all}.`,
    none: 'Pas encore de résultat.',
    missing: 'N’ont rien rendu',
    pupil: 'Élève',
    totals: ['Résolues', 'Indices', 'Temps'],
    total: 'Total',
    noName: csv.noName,
    notListed: 'hors liste',
    marks: {
      star: 'Résolue sans indice',
      solved: 'Résolue avec des indices',
      tried: 'Commencée',
      untouched: 'Pas commencée',
    },
    hintsAsked: 'Indices demandés',
    hintCount: (count) => counted(count, 'indice'),
    duration,
    remove: (name) => `Retirer le résultat\u00a0: ${name}`,
    removed: (name) => `Résultat retiré\u00a0: ${name}. «\u00a0Annuler\u00a0» le rétablit.`,
    download: 'Tableur (CSV)',
    otherSeparator: 'Tout est dans une colonne\u202f? Télécharger avec des virgules',
    noProof:
      'Un code ne prouve pas qu’il n’y a pas eu de triche. Un élève peut se faire aider, choisir un autre prénom ou fabriquer un code. Servez-vous des résultats pour voir qui a besoin d’aide, pas pour noter.',
  },
  report: {
    added: (names) => `Ajouté\u00a0: ${names.join(', ')}.`,
    updated: (names) => `Mis à jour par un code plus récent\u00a0: ${names.join(', ')}.`,
    repeated: (names) => `Déjà là, et compté une seule fois\u00a0: ${names.join(', ')}.`,
    older: (names) => `Code plus ancien, qui ne change rien\u00a0: ${names.join(', ')}.`,
    earlier: (names) =>
      `D’une version précédente de cet exercice, affichée plus bas\u00a0: ${names.join(', ')}.`,
    otherSet: (names, title) =>
      `D’un autre exercice, ${quoted(title)}, et rangé avec lui\u00a0: ${names.join(', ')}.`,
    see: 'Voir cet exercice',
    unknownSet: (count) =>
      `${count === 1 ? 'Un code vient' : `${count}\u00a0codes viennent`} d’un autre exercice, que ce navigateur ne connaît pas.`,
    nothing: 'Aucun code de résultat n’a été trouvé. Un code commence par «\u00a0c1.\u00a0».',
  },
  csv,
};
