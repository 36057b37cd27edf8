"""The addresses that hosting companies hand out, through a real PgBouncer that speaks TLS."""

import os
import shutil
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from scripts.cluster import free_port, program, wait_until
from tuckbox.store.contract import StoreError
from tuckbox.store.opening import open_store


@pytest.fixture
def pooled(postgresql, new_store_url):
    """An address in session mode, and the file of the certificate that it shows."""
    direct, port = urlsplit(new_store_url("postgresql")), free_port()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", folder / "key.pem"]
        name = ["-subj", "/CN=database", "-addext", "subjectAltName=IP:127.0.0.1", "-out", folder / "certificate.pem"]
        subprocess.run(["openssl", "req", "-x509", *key, *name], check=True, capture_output=True)
        (folder / "users").write_text(f'"{direct.username}" "{direct.password}"\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={direct.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\npool_mode = session\nauth_type = plain\n"
            f"auth_file = {folder}/users\n"
            f"client_tls_sslmode = allow\nclient_tls_key_file = {folder}/key.pem\n"
            f"client_tls_cert_file = {folder}/certificate.pem\n"
        )
        # It refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        for file in (folder, *folder.iterdir()) if user else ():
            shutil.chown(file, user)
        with subprocess.Popen([program("pgbouncer"), "-q", folder / "pgbouncer.ini"], user=user) as bouncer:
            ready = [program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
            try:
                wait_until("PgBouncer", lambda: subprocess.run(ready).returncode == 0)
                yield direct.geturl().replace(f":{direct.port}/", f":{port}/"), folder / "certificate.pem"
            finally:
                bouncer.kill()


def test_they_work_or_the_message_names_the_cause(pooled, postgresql, monkeypatch):
    url, certificate = pooled

    def opens(query):
        with closing(open_store(f"{url}?{query}")) as store:
            return store.owner_secret()

    def refusal(query, address=url):
        with pytest.raises(StoreError) as raised:
            open_store(f"{address}?{query}")
        assert urlsplit(url).password not in str(raised.value)
        return str(raised.value)

    secret = opens("sslmode=require&connect_timeout=10&keepalives=1&keepalives_idle=30&channel_binding=prefer")
    assert opens(f"sslmode=verify-full&sslrootcert={certificate}") == secret
    for query in ("sslmode=verify-full", "sslmode=require&channel_binding=require", "sslrootcert=system"):
        assert "certificate is not trusted" in refusal(query)
    assert "`sslmode` parameter must be one of" in refusal("sslmode=strict")
    assert "no file /none.pem" in refusal("sslmode=verify-full&sslrootcert=/none.pem")
    assert "does not offer TLS" in refusal("sslmode=require", postgresql.url())
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert opens("sslmode=verify-full") == opens("sslmode=require&channel_binding=require") == secret
