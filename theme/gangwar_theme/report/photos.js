// Photos are made small on the phone. Redrawing one also leaves behind where it was taken.

import { h } from "preact";
import { button, group, notice, row } from "./controls.js";

const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

/** They are too large for localStorage. */
const album = () => caches.open("gangwar photos");
const address = (/** @type {string} */ name) => `photos/${encodeURIComponent(name)}`;
const keyOf = (/** @type {Draft} */ draft) => (draft.kind === "gangs" ? "image" : "photos");

/** @param {Draft} draft */
const namesIn = (draft) =>
  (draft.heading[keyOf(draft)] ?? "").split(",").flatMap((name) => name.trim() || []);

/** One that a correction found in its file is on the site already. */
const isNew = (/** @type {Draft} */ draft, /** @type {string} */ name) =>
  [draft.id, ...(draft.shared ?? [])].some((id) => name.startsWith(`${id}-`));

/** @param {Draft} draft */
export const forgetPhotos = (draft) =>
  namesIn(draft)
    .filter((name) => name.startsWith(`${draft.id}-`))
    .map(async (name) => (await album()).delete(address(name)));

/** @type {(file: File) => Promise<Blob>} */
async function shrunk(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "white"; // A JPEG has no transparency.
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
}

/** @type {Map<string, File>} The photos that have been read, by name. */
const read = new Map();

/** Where a photo can be shown from: nothing until it is read, and "" if this phone lacks it. */
function source(/** @type {Editor} */ editor, /** @type {string} */ name) {
  const memo = `photo ${name}`;
  if (editor.memo(memo) === undefined)
    album()
      .then(async (photos) => (await photos.match(address(name)))?.blob())
      .then((blob) => {
        if (blob) read.set(name, new File([blob], name, { type: "image/jpeg" }));
        editor.remember(memo, blob ? URL.createObjectURL(blob) : "");
      });
  return editor.memo(memo);
}

/** A button for the phone's share sheet, since an app on an iPhone's home screen cannot download. */
export function sharer(/** @type {string} */ label, /** @type {File | undefined} */ file) {
  const files = file ? [file] : [];
  const share = () => navigator.share({ files }).catch(console.warn);
  return file && navigator.canShare?.({ files }) && button(label, share);
}

/** @type {(editor: Editor) => Content} */
export function photoPicker(editor) {
  if (!("caches" in self)) return null; // Only a site that is served securely has them.
  const { draft } = editor;
  const key = keyOf(draft);
  const write = (/** @type {string[]} */ names) =>
    editor.edit(({ heading }) => Object.assign(heading, { [key]: names.join(", ") }));
  const onchange = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    editor.remember("unread", undefined);
    for (const file of target.files ?? []) {
      const name = `${draft.id}-${crypto.randomUUID().slice(0, 4)}.jpg`;
      try {
        await (await album()).put(address(name), new Response(await shrunk(file)));
        write(key === "image" ? [name] : [...namesIn(editor.draft), name]);
      } catch {
        editor.remember("unread", `This browser cannot read or keep ${file.name} as a picture.`);
      }
    }
    target.value = "";
  };
  /** @type {(name: string, n: number) => Content} */
  const shown = (name, n) => {
    const src = source(editor, name);
    const remove = () => write(namesIn(draft).filter((other) => other !== name));
    return row(
      src
        ? h("img", { class: "photo", src, alt: `Photo ${n + 1}` })
        : h(
            "span",
            {},
            h("code", {}, name),
            src === "" && isNew(draft, name) && " is on the other phone.",
          ),
      button("Remove", remove, { class: "quiet", "aria-label": `Remove photo ${n + 1}` }),
    );
  };
  const picker = { type: "file", accept: "image/*", multiple: key === "photos", onchange };
  return group(
    key === "image" ? "Its picture" : "Photos",
    namesIn(draft).map(shown),
    h("label", { class: "field" }, h("span", {}, "Add a photo"), h("input", picker)),
    editor.memo("unread") && notice("error", editor.memo("unread")),
  );
}

/** @type {(editor: Editor, file: HandOver) => Content} */
export function photosToHandIn(editor, { upload }) {
  const names = namesIn(editor.draft).filter((name) => isNew(editor.draft, name));
  /** @type {(name: string, n: number) => Content} */
  const saver = (name, n) => {
    const href = source(editor, name);
    const elsewhere = `Photo ${n + 1}, ${name}, is on the phone that took it, since a link carries no photo. That player must upload it.`;
    return href
      ? [
          h("a", { class: "button", href, download: name }, `Save photo ${n + 1}`),
          sharer(`Share photo ${n + 1}`, read.get(name)),
        ]
      : href === "" && notice("warning", elsewhere);
  };
  const folder = upload
    ? h("a", { href: upload, target: "_blank", rel: "noopener" }, "the images folder")
    : "the images folder";
  return (
    names.length > 0 && [
      h("h2", {}, "First, the photos"),
      h(
        "p",
        {},
        "The file cannot be merged without them. Save each, and upload it under the same name to ",
        folder,
        ". If you may not upload there, send them to the Arbitrator as files.",
      ),
      row(names.map(saver)),
    ]
  );
}
