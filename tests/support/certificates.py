"""Certificates for the tests of TLS."""

from datetime import datetime, timedelta, timezone
from ipaddress import ip_address
from types import SimpleNamespace

import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa


def files_in(folder):
    return SimpleNamespace(ca=folder / "ca.pem", cert=folder / "cert.pem", key=folder / "key.pem")


def issue(folder, name="127.0.0.1", **dates):
    """The files of an authority, and of a certificate that it signed."""
    files, authority = files_in(folder), trustme.CA()
    leaf = authority.issue_cert(name, **dates)
    authority.cert_pem.write_to_path(files.ca)
    leaf.cert_chain_pems[0].write_to_path(files.cert)
    leaf.private_key_pem.write_to_path(files.key)
    return files


def self_sign(folder, key):
    files, now = files_in(folder), datetime.now(timezone.utc)
    name = x509.Name.from_rfc4514_string("CN=solver")
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
    draft = draft.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), critical=False)
    digest = hashes.SHA256() if isinstance(key, (rsa.RSAPrivateKey, ec.EllipticCurvePrivateKey)) else None
    pem = serialization.Encoding.PEM
    files.cert.write_bytes(draft.sign(key, digest).public_bytes(pem))
    files.ca = files.cert
    files.key.write_bytes(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
    return files


def tls_flags(files):
    return ["--tls-cert", files.cert, "--tls-key", files.key]
