import { crc32, deflateRawSync } from 'node:zlib';

/** Little-endian numbers, each given with its width in bytes. */
function numbers(...fields: [width: number, value: number][]): Buffer {
  return Buffer.concat(
    fields.map(([width, value]) => {
      const bytes = Buffer.alloc(width);
      bytes.writeUIntLE(value, 0, width);
      return bytes;
    }),
  );
}

const UTF8_NAMES = 0x800;
const METHODS = { stored: 0, deflated: 8 };

/** A ZIP file that owes nothing to the library that reads it, and takes any name. */
export function zipOf(files: Record<string, string | Uint8Array>, method: keyof typeof METHODS = 'deflated') {
  const [bodies, listing]: Buffer[][] = [[], []];
  let offset = 0;
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = method === 'stored' ? data : deflateRawSync(data);
    const facts = Buffer.concat([
      numbers([2, 20], [2, UTF8_NAMES], [2, METHODS[method]], [4, 0], [4, crc32(data)]),
      numbers([4, packed.length], [4, data.length], [2, name.length], [2, 0]),
    ]);
    const body = Buffer.concat([Buffer.from('PK\x03\x04'), facts, name, packed]);
    bodies.push(body);
    listing.push(Buffer.from('PK\x01\x02\x14\0'), facts, Buffer.alloc(10), numbers([4, offset]), name);
    offset += body.length;
  }
  const directory = Buffer.concat(listing);
  const count = bodies.length;
  const end = numbers([4, 0], [2, count], [2, count], [4, directory.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, directory, Buffer.from('PK\x05\x06'), end]);
}
