import type { Picture } from "../../protocol/picture";

/** Works something out once for each picture, as a drag asks again in every frame. */
export function perPicture<Value>(derive: (picture: Picture) => Value): (picture: Picture) => Value {
  const known = new WeakMap<Picture, Value>();
  return (picture) => {
    const value = known.get(picture) ?? derive(picture);
    known.set(picture, value);
    return value;
  };
}
