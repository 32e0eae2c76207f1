apiVersion: v1
items:
- apiVersion: v1
  data:
    ca.crt: '-----BEGIN CERTIFICATE-----

      MIIDOTCCAiGgAwIBAgIULS2p+zgZteWrzBu9V7MnODjGKYMwDQYJKoZIhvcNAQEL

      BQAwDjEMMAoGA1UEAwwDbGFiMB4XDTI2MTIyNTA0MzE1MFoXDTI3MDEyNDA0MzE1

      MFowDjEMMAoGA1UEAwwDbGFiMIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKC

      AQEAncs+Ivwy1bPdLGQ6hfZ4t6cOMYDg2RfnC4grWZ7xdQCxcmqlDKNOOHOdgcUz

      vSD8hawy47wClj9MI1xevO/+E0ZlnffadKzA15ly1z7XjbuZQfrYWmRh0SqKp+g8

      zTZ54wKDaNJt3NuHXSuD9KaHqlA5ngv7dfQXIKG2g7An5RjF9FtQ98JrufHsXztN

      xJYu27UbJjM+2T7OVvxPe/cxZgexsQpwEWxslpcMNss3aCaZhSLqz5WjGNDcNs7x

      N78bCV9YE9GnAPc+ML6tLn0A3eVlmAR7xj/YVQ3f/2SZLNO7Em8Bj4pCrZ6T0My3

      eNPeG2wbtpdw1YFlQO40LOYhUwIDAQABo4GOMIGLMB0GA1UdDgQWBBSSci2rqFa6

      ieBeUiohc4o/2z7SPzAfBgNVHSMEGDAWgBSSci2rqFa6ieBeUiohc4o/2z7SPzAP

      BgNVHRMBAf8EBTADAQH/MDgGA1UdEQQxMC+HBH8AAAGHBApgAAGCCWxvY2FsaG9z

      dIIWa3ViZXJuZXRlcy5kZWZhdWx0LnN2YzANBgkqhkiG9w0BAQsFAAOCAQEABgyT

      1vNs/NrhLu0X8dwJVFj5Zn7A5UMdGmiKUj24g2wNn0q7YyUr23/2x28rbtAYZKq4

      aXiH5Wf0BuvuSIoWe/kxogG8pi/XTD9cWDK+Y3LF2vuCJzLMIIJwMHAufktAQBJF

      t4Gb9GDLKuImyTWsQakvXESsThZjxn+vxEP/DBYDKINF8oFOZ9wE5yNHTofdAIhd

      l2oICuov6SlEHFFNfSMoEw2mFgp6Tswi/RF3ZZ/phEEhgyq4zsWFF2WmCkoWsZ9N

      GHjJrKaApcpwAtJsLN559PHEkOI1D/rzExbcCgu3qVu+612O/KpHu67f+JZQYEYi

      nRB3bn48sB33nObHtw==

      -----END CERTIFICATE-----

      '
  kind: ConfigMap
  metadata:
    annotations:
      kubernetes.io/description: Contains a CA bundle that can be used to verify the kube-apiserver when using internal endpoints such as the internal service IP or kubernetes.default.svc. No other usage is guaranteed across distributions of Kubernetes clusters.
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: kube-root-ca.crt
    namespace: openshift-cloud-credential-operator
    resourceVersion: '413'
    uid: 81955a9f-13c6-4ea6-a14a-d272682f3e0d
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    creationTimestamp: '2026-12-25T04:32:10Z'
    name: default
    namespace: openshift-cloud-credential-operator
    resourceVersion: '412'
    uid: 9fa08736-a314-4e36-8651-9246a69fab8d
kind: List
