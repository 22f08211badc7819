import { append, groupBy, only } from '../../maps/group-by.ts';
import { remembered } from '../../maps/remembered.ts';
import type { KubeObject } from '../objects.ts';
import type { Reading } from '../read/reading.ts';
import { setClock, statedTime, type Clock } from './clock.ts';
import { ownerOf, stemOf } from './owners.ts';

const MOST_OWNERS = 4;

/** The objects of a paste, with the links between them. */
export class Cluster {
  readonly reading: Reading;
  readonly clock: Clock;
  readonly #byKind: Map<string, KubeObject[]>;
  readonly #byPlace: Map<string, KubeObject[]>;
  readonly #pods = new Map<KubeObject, KubeObject[]>();
  readonly #eldest = new Map<string, KubeObject>();

  constructor(reading: Reading) {
    this.reading = reading;
    this.clock = setClock(reading.objects, statedTime(reading.lines.slice(0, 3)));
    for (const pod of reading.objects.filter(({ kind, shown }) => kind === 'Pod' && shown)) {
      for (const holder of new Set([...this.ownersOf(pod), this.workloadOf(pod)])) append(this.#pods, holder, pod);
    }
    this.#byKind = groupBy(reading.objects, ({ kind }) => kind);
    this.#byPlace = groupBy(reading.objects, ({ kind, namespace }) => `${kind}/${namespace ?? ''}`);
  }

  all(kind: string): KubeObject[] {
    return this.#byKind.get(kind) ?? [];
  }

  /** The objects of a kind in another object's namespace. */
  beside({ namespace }: KubeObject, kind: string): KubeObject[] {
    return this.#byPlace.get(`${kind}/${namespace ?? ''}`) ?? [];
  }

  /** From the nearest owner up. */
  readonly ownersOf = remembered((object: KubeObject): KubeObject[] => {
    const owners: KubeObject[] = [];
    let owner = ownerOf(object, this.reading);
    for (; owner && owners.length < MOST_OWNERS; owner = ownerOf(owner, this.reading)) owners.push(owner);
    return owners;
  });

  /** The top owner. Where a table hides it, the first of the pods that are named alike stands for it. */
  readonly workloadOf = remembered((object: KubeObject): KubeObject => {
    const top = this.ownersOf(object).at(-1);
    const stem = object.kind === 'Pod' && !object.labels ? stemOf(object.name ?? '') : undefined;
    if (top || stem === undefined) return top ?? object;
    const key = `${object.namespace}/${stem}`;
    if (!this.#eldest.has(key)) this.#eldest.set(key, object);
    return this.#eldest.get(key) ?? object;
  });

  /** The pods that the paste prints, of any of their owners. */
  podsOf(holder: KubeObject): KubeObject[] {
    return this.#pods.get(holder) ?? [];
  }

  nodeOf({ node }: KubeObject): KubeObject | undefined {
    return node ? this.reading.find('Node', node, undefined) : undefined;
  }

  /** The pods that use each PVC. A table links them only by name: a StatefulSet's PVC ends in its pod's. */
  readonly #users = remembered((): Map<KubeObject, KubeObject[]> => {
    const users = new Map<KubeObject, KubeObject[]>();
    const link = (pvc: KubeObject | undefined, pod: KubeObject | undefined): void => {
      if (pvc && pod && !users.get(pvc)?.includes(pod)) append(users, pvc, pod);
    };
    const { reading } = this;
    for (const pod of this.all('Pod')) {
      for (const name of pod.linked) link(reading.find('PersistentVolumeClaim', name, pod.namespace), pod);
    }
    for (const pvc of this.all('PersistentVolumeClaim')) {
      const words = pvc.name?.split('-') ?? [];
      const endings = /-\d+$/.test(pvc.name ?? '') ? words.map((_, index) => words.slice(index + 1).join('-')) : [];
      const named = (pvc.linked.length > 0 ? pvc.linked : endings).map((name) =>
        reading.find('Pod', name, pvc.namespace),
      );
      if (!users.has(pvc)) link(pvc, named.find(Boolean));
    }
    const pending = only(this.all('PersistentVolumeClaim').filter(({ statuses }) => statuses[0]?.value === 'Pending'));
    const waits = ({ events, shown }: KubeObject): boolean =>
      shown && /unbound|volumes to bind/.test(events.findLast(({ warning }) => warning)?.message ?? '');
    if (pending && !users.has(pending)) link(pending, only(this.beside(pending, 'Pod').filter(waits)));
    return users;
  });

  usersOf(pvc: KubeObject): KubeObject[] {
    return this.#users(undefined).get(pvc) ?? [];
  }

  /** Whether an object that the paste lacks can be taken not to exist. */
  listsAll(kind: string, beside: KubeObject | undefined): boolean {
    return this.#isListed(`${kind}/${beside?.namespace ?? ''}`);
  }

  readonly #isListed = remembered((place: string): boolean => {
    const commands = (this.#byPlace.get(place) ?? []).flatMap((object) => this.reading.printedBy.get(object) ?? []);
    // With no command to go by, one object may have been picked out, and several are a list.
    return (
      commands.some((command) => command && !command.filtered) || commands.filter((command) => !command).length > 1
    );
  });
}
