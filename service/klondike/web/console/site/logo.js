/** Uploading the site's logo. */

import { fill, html } from "../dom.js";
import { FieldError } from "../parts/errors.js";
import { labelled } from "../parts/fields.js";
import { form } from "../parts/forms.js";
import { button, row, stack, toast } from "../parts/layout.js";
import { api, BASE } from "../service.js";

const MOST_KIB = 256;
const KINDS = "PNG, JPEG, WebP or GIF";

/** @param {File} file */
async function asBase64(file) {
  if (file.size > MOST_KIB * 1024)
    throw new FieldError("picture", `This is ${Math.ceil(file.size / 1024)} KB. Save it smaller: ${MOST_KIB} at most.`);
  await createImageBitmap(file).catch(() => {
    throw new FieldError("picture", `This is not a ${KINDS} picture. Export it as PNG.`);
  });
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} [path] a site's `logo_path` */
export const logoAddress = (path) => path && BASE + path.slice(1);

/** @type {(path: string | undefined, changed: (path?: string) => void) => HTMLElement} */
export function logoUpload(path, changed) {
  const file = html("input", { type: "file", accept: "image/png,image/jpeg,image/webp,image/gif", required: true });
  const present = row();

  /** @param {string} [now] */
  function show(now) {
    const picture = now && html("img", { src: logoAddress(now), alt: "Your logo", class: "logo" });
    fill(present, picture && [picture, button("Remove the logo", remove, "danger")]);
    present.hidden = !now;
  }

  async function remove() {
    await api.deleteLogo();
    show();
    changed();
    toast("The logo is removed.");
  }

  async function save() {
    const picture = await asBase64(/** @type {FileList} */ (file.files)[0]);
    const { logo_path } = await api.putLogo({ body: { picture } });
    file.value = "";
    show(logo_path);
    changed(logo_path);
    toast("Uploaded. Boards have the logo from their next load.");
  }

  show(path);
  const help = `A ${KINDS} of up to ${MOST_KIB} KB. It shows on the table, and at the top of the players' page.`;
  return stack(present, form({ verb: "Upload", save }, labelled({ name: "picture", label: "Logo file", help }, file)));
}
