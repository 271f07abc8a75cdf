<script>
  import 'hexacodo/elements';

  let name = $state('Zoé');
  const sources = $state([]);
</script>

<main>
  <hexacodo-board
    players={['human', 'easy']}
    names={[name, 'Robot']}
    seed={7}
    hints="false"
    onhexacodo-move={({ detail }) => sources.push(detail.source)}
  ></hexacodo-board>
  <output id="sources">{sources.join(' ')}</output>
  <button id="rename" onclick={() => (name = 'Papa')}>Rename</button>
</main>
