// Written by `make generate` from the Python models. Do not edit.

export type Kind = "card" | "tile" | "token" | "die" | "counter" | "timer" | "button" | "sheet" | "scorepad" | "book" | "bag" | "bowl" | "sleeve" | "pile" | "annotation";

export interface Traits {
  readonly flips: boolean;
  readonly pilesWith: Kind | null;
  readonly catalogued: boolean;
  readonly isPanel: boolean;
  readonly isCardlike: boolean;
  readonly isThin: boolean;
  readonly isPrinted: boolean;
  readonly hasWords: boolean;
  readonly hasPages: boolean;
  readonly hasValues: boolean;
  readonly keepsScore: boolean;
  readonly fitsInBag: boolean;
  readonly isSupply: boolean;
  readonly dispenses: boolean;
  readonly hasLayers: boolean;
  readonly takesSetup: boolean;
  readonly rolls: boolean;
  readonly isPressed: boolean;
  readonly counts: boolean;
  readonly keepsTime: boolean;
  readonly hasText: boolean;
}

export const KINDS: Readonly<Record<Kind, Traits>> = {
  card: {"flips": true, "pilesWith": "card", "catalogued": true, "isPanel": true, "isCardlike": true, "isThin": true, "isPrinted": true, "hasWords": true, "hasPages": false, "hasValues": true, "keepsScore": false, "fitsInBag": true, "isSupply": true, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": true},
  tile: {"flips": true, "pilesWith": "tile", "catalogued": true, "isPanel": true, "isCardlike": true, "isThin": false, "isPrinted": true, "hasWords": true, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": true, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  token: {"flips": false, "pilesWith": "token", "catalogued": true, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": true, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": true, "dispenses": false, "hasLayers": true, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  die: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": true, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": true, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  counter: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": true, "keepsTime": false, "hasText": false},
  timer: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": true, "hasText": false},
  button: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": true, "counts": false, "keepsTime": false, "hasText": false},
  sheet: {"flips": true, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": true, "isPrinted": true, "hasWords": true, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  scorepad: {"flips": true, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": true, "isPrinted": true, "hasWords": true, "hasPages": false, "hasValues": false, "keepsScore": true, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  book: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": true, "hasPages": true, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  bag: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": false, "isSupply": false, "dispenses": true, "hasLayers": false, "takesSetup": true, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  bowl: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": false, "isSupply": false, "dispenses": true, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  sleeve: {"flips": true, "pilesWith": "card", "catalogued": false, "isPanel": false, "isCardlike": true, "isThin": true, "isPrinted": false, "hasWords": true, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": true, "takesSetup": true, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  pile: {"flips": true, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": true, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": false},
  annotation: {"flips": false, "pilesWith": null, "catalogued": false, "isPanel": false, "isCardlike": false, "isThin": false, "isPrinted": false, "hasWords": false, "hasPages": false, "hasValues": false, "keepsScore": false, "fitsInBag": false, "isSupply": false, "dispenses": false, "hasLayers": false, "takesSetup": false, "rolls": false, "isPressed": false, "counts": false, "keepsTime": false, "hasText": true},
};
