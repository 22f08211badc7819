import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.ts';
import { searchableHtmlOf } from '../../src/catalog/searchable.ts';
import { folderWith } from '../support/content.ts';

const PAGE = `---
format: 2
title: Kiln <cold>
summary: It is cold.
---

> [!WARNING]
> Hot.

| a |
| - |
| first<br/>second |

<details>
<summary>Folded</summary>

Un*broken*.

</details>

## How to diagnose it

<Step id="diagnose-1" title="Look" when="It is \`dark\`.">

<Tabs>

<Tab label="EKS">

\`\`\`sh
peek <pod>
\`\`\`

</Tab>

</Tabs>

\`\`\`outcomes
- shows: Ash
  means: It burnt.
  match: { text: cinders }
\`\`\`

<Undo>

Close it.

</Undo>

</Step>
`;

test('full-text search gets the words that a reader sees, apart and in order, and none of the markup', () => {
  const [entry] = loadCatalog({ contentDir: folderWith({ 'errors/kiln.mdx': PAGE }) }).entries;
  const words = searchableHtmlOf(entry).replace(/(<[^>]*>|\s)+/g, ' ');
  expect(words.trim()).toBe(
    'Kiln &lt;cold&gt; It is cold. Warning Hot. a first second Folded Unbroken. How to diagnose it ' +
      'Look It is dark. EKS peek &lt;pod&gt; Ash It burnt. Close it.',
  );
});
