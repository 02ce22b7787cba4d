// Undoes what a learner's JavaScript did to the globals and the built-in classes.

// Taken now, because the solution may replace them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { defineProperties, hasOwn, is } = Object;
const CLASSES = ["Object", "Array", "String", "Number", "Map", "Set", "Function"];

/** @param {PropertyDescriptor | undefined} now @param {PropertyDescriptor} before */
const isAsBefore = (now, before) =>
  now && is(now.value, before.value) && now.get === before.get && now.writable === before.writable;

/** @type {WeakMap<object, () => void>} */
const restorers = new WeakMap();

/** The function that puts a realm back as it was when this was first called for it. @param {object} realm Its global object. */
export function restorerOf(realm) {
  const restore = restorers.get(realm) ?? remember(realm);
  restorers.set(realm, restore);
  return restore;
}

/** @param {any} realm */
function remember(realm) {
  const classes = CLASSES.map((name) => realm[name]);
  const objects = [realm, realm.Math, realm.JSON, ...classes, ...classes.map((each) => each.prototype)];
  /**
   * A helper added with the default `configurable: false` could never be removed, nor added again.
   * @param {object} object @param {PropertyKey} key @param {PropertyDescriptor} descriptor
   */
  realm.Object.defineProperty = (object, key, descriptor) => {
    const removable = objects.some((each) => each === object) && !hasOwn(object, key);
    return defineProperties(object, {
      [key]: removable ? { ...descriptor, configurable: true } : descriptor,
    });
  };
  const saved = objects.map((object) => {
    const before = new Map(
      ownKeys(object).map((key) => [key, Object(getOwnPropertyDescriptor(object, key))]),
    );
    return { object, before };
  });
  return () => {
    for (const { object, before } of saved) {
      for (const key of ownKeys(object)) if (!before.has(key)) deleteProperty(object, key);
      // Defining a built-in again, even as it was, makes the engine drop its optimized code.
      for (const [key, descriptor] of before)
        if (!isAsBefore(getOwnPropertyDescriptor(object, key), descriptor))
          defineProperty(object, key, descriptor);
    }
  };
}
